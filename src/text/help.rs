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
}
