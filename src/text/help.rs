//! What `--help` shows.

phrases! {
    about() {
        en: "Solve, explain and judge Population Movement (인구 이동)",
        ko: "인구 이동 문제를 풀고, 그림으로 설명하고, 내 풀이를 채점합니다",
    }
    usage_heading() { en: "Usage", ko: "사용법" }
    commands_heading() { en: "Commands", ko: "명령" }
    arguments_heading() { en: "Arguments", ko: "인자" }
    options_heading() { en: "Options", ko: "옵션" }
    examples_heading() { en: "Examples", ko: "예" }
    help_help() { en: "Show this help", ko: "이 도움말을 보여 줍니다" }
    help_version() { en: "Show the version", ko: "버전을 보여 줍니다" }
    help_lang() {
        en: "The language to speak: ko or en (default: the system's)",
        ko: "표시 언어: ko 또는 en (기본값: 시스템 언어)",
    }
    help_file() {
        en: "The input; without it, or with -, standard input",
        ko: "입력 파일. 생략하거나 -를 쓰면 표준 입력에서 읽습니다",
    }

    about_solve() {
        en: "Print how many days people move (the default command)",
        ko: "인구 이동이 며칠 동안 일어나는지 출력합니다 (기본 명령)",
    }
    help_method() {
        en: "How to find the unions: fast (default), bfs-labels, dfs or bfs",
        ko: "연합을 찾는 방식: fast(기본값), bfs-labels, dfs, bfs",
    }
    help_threads() {
        en: "The most threads to use on a large grid (default: one per core)",
        ko: "큰 격자에 쓸 최대 스레드 수 (기본값: 코어 수)",
    }
    help_final_grid() {
        en: "Also print the grid as it stands at the end",
        ko: "이동이 끝난 뒤의 격자도 출력합니다",
    }

    about_validate() {
        en: "Check inputs against the contest limits and the exact layout",
        ko: "입력이 대회 제한과 정확한 형식을 지키는지 검사합니다",
    }
    help_files() {
        en: "The inputs; without any, or with -, standard input",
        ko: "입력 파일들. 생략하거나 -를 쓰면 표준 입력에서 읽습니다",
    }

    about_mistakes() { en: "List the known mistakes, or explain one", ko: "자주 하는 실수의 목록을 보여 주거나 하나를 설명합니다" }
    help_mistake_id() { en: "The mistake to explain", ko: "설명할 실수의 ID" }

    about_problem() { en: "Print the problem's statement with the samples", ko: "문제와 예제를 보여 줍니다" }

    about_solution() { en: "Print a short, commented solution", ko: "주석이 달린 짧은 모범 답안을 출력합니다" }
    help_language() { en: "python, java, cpp or rust", ko: "python, java, cpp, rust 중 하나" }

    about_generate() { en: "Make an input, or list the families of inputs", ko: "입력을 만들거나, 만들 수 있는 입력의 종류를 보여 줍니다" }
    help_family() { en: "The kind of input; without it, the list", ko: "입력의 종류. 생략하면 목록을 보여 줍니다" }
    help_size() {
        en: "The grid's side (default: 50; with --days, the smallest that will do)",
        ko: "격자 한 변의 길이 (기본값: 50, --days를 쓰면 가능한 가장 작은 크기)",
    }
    help_low() { en: "The smallest difference that opens a border", ko: "국경이 열리는 가장 작은 인구 차이" }
    help_high() { en: "The largest difference that opens a border", ko: "국경이 열리는 가장 큰 인구 차이" }
    help_run_days() { en: "How many days a long-run lasts", ko: "long-run에서 이동이 이어질 날수" }
    help_seed() { en: "The same seed gives the same input (default: 1)", ko: "시드가 같으면 같은 입력이 나옵니다 (기본값: 1)" }

    about_export() { en: "Write the test suite for another judge", ko: "다른 채점 시스템에서 쓸 수 있게 테스트를 내보냅니다" }
    help_export_format() {
        en: "tests (1.in, 1.out, …) or kattis (a problem package)",
        ko: "tests(1.in, 1.out, …) 또는 kattis(문제 패키지)",
    }
    help_export_path() { en: "A folder, or a file ending in .zip", ko: "폴더 또는 .zip으로 끝나는 파일" }
}
