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
        ko: "입력이 문제의 제한 조건과 정확한 형식을 지키는지 검사합니다",
    }
    help_files() {
        en: "The inputs; without any, or with -, standard input",
        ko: "입력 파일들. 생략하거나 -를 쓰면 표준 입력에서 읽습니다",
    }

    about_mistakes() { en: "List the known mistakes, or explain one", ko: "자주 하는 실수의 목록을 보여 주거나 하나를 설명합니다" }
    help_mistake_id() { en: "The mistake to explain", ko: "설명할 실수의 ID" }

    about_problem() { en: "Print the problem's statement with the samples", ko: "문제와 예제를 보여 줍니다" }

    about_solution() { en: "Print a short, commented solution", ko: "주석이 달린 짧은 모범 답안을 출력합니다" }
    help_plain() {
        en: "For Python: the plain search, to learn from. The default is faster, and passes --strict",
        ko: "파이썬: 배우기 좋은 평범한 풀이를 출력합니다. 기본 풀이는 더 빨라서 --strict도 통과합니다",
    }
    help_solution_method() {
        en: "One of the tutorial's searches, in python, java or cpp: bfs-labels, dfs or bfs",
        ko: "튜토리얼의 탐색 방법대로 쓴 풀이(python, java, cpp): bfs-labels, dfs, bfs",
    }
    no_such_solution() {
        en: "there is no such solution. There are: python, java, cpp and rust alone; python --plain; and python, java or cpp with --method bfs-labels, dfs or bfs",
        ko: "그런 풀이는 없습니다. python, java, cpp, rust만 쓰거나, python에 --plain을 붙이거나, python, java, cpp에 --method bfs-labels, dfs, bfs 중 하나를 붙이세요",
    }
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

    about_explain() { en: "Show a run day by day: as text, as a page or as a picture", ko: "하루하루의 이동 과정을 글, 웹 페이지, 그림으로 보여 줍니다" }
    help_explain_format() {
        en: "text, json, html, svg, png or gif (default: by the extension of -o, else text)",
        ko: "text, json, html, svg, png, gif 중 하나 (기본값: -o의 확장자, 없으면 text)",
    }
    help_output() { en: "The file to write", ko: "저장할 파일" }
    help_days() { en: "The days to show: 3..7, 3.., ..7 or 3", ko: "보여 줄 날의 범위: 3..7, 3.., ..7, 3" }
    help_mistake() { en: "Show a run with this mistake beside the right one", ko: "이 실수를 했을 때의 과정을 올바른 과정과 나란히 보여 줍니다" }
    help_program() { en: "Run this program on the input, and show its run step by step", ko: "이 풀이를 입력으로 실행해서 한 줄씩 따라가며 보여 줍니다" }
    program_is_run() {
        en: "--program is no sandbox: the program runs with your rights. Give it only code that you trust.",
        ko: "--program은 샌드박스가 아닙니다. 프로그램이 내 권한으로 실행되니 믿을 수 있는 코드만 넣으세요.",
    }
    help_search() { en: "Show one day's search by this method, step by step", ko: "하루의 탐색을 이 방법으로 한 단계씩 보여 줍니다" }
    help_differences() { en: "In a picture, write the difference on each border", ko: "그림의 국경마다 인구 차이를 적습니다" }
    help_view() { en: "For text: full or compact (default: the fullest that fits)", ko: "text의 표시 방식: full 또는 compact (기본값: 화면 너비에 맞춤)" }
    help_force() { en: "Replace the file even if it may be your own work", ko: "이미 있는 파일도 덮어씁니다" }

    about_judge() {
        en: "Judge a solution: find the smallest input that breaks it, and name the mistake",
        ko: "풀이를 채점하고, 가장 작은 반례와 실수의 원인을 찾아 줍니다",
    }
    no_sandbox() {
        en: "This is no sandbox: the program runs with your rights. Judge only code that you trust.",
        ko: "샌드박스가 아닙니다. 프로그램이 내 권한으로 실행되니 믿을 수 있는 코드만 채점하세요.",
    }
    help_paths() {
        en: "Solutions, or folders of them: Python, Java, C, C++, JavaScript, Kotlin, Rust or Go",
        ko: "풀이 파일이나 폴더: Python, Java, C, C++, JavaScript, Kotlin, Rust, Go",
    }
    help_json() { en: "Print one line of JSON for each solution", ko: "풀이마다 JSON 한 줄을 출력합니다" }
    help_strict() {
        en: "Also reject a time-out on the heaviest inputs, and what an online judge would refuse",
        ko: "가장 오래 걸리는 입력에서의 시간 초과와 온라인 저지가 거부할 형식도 실패로 칩니다",
    }
    help_pypy() { en: "Run Python with PyPy", ko: "파이썬을 PyPy로 실행합니다" }
    help_case() { en: "Also try this input; can be repeated", ko: "이 입력도 함께 채점합니다 (여러 번 쓸 수 있음)" }
    help_only_cases() { en: "Run only the --case inputs, and show all that the program prints", ko: "--case로 준 입력만 실행하고, 프로그램이 출력한 내용을 모두 보여 줍니다" }
    help_save_case() { en: "Save the counterexample, for use with --case", ko: "반례를 --case로 쓸 수 있게 파일로 저장합니다" }
    help_watch() { en: "Judge again on every save, until Ctrl-C", ko: "파일을 저장할 때마다 다시 채점합니다 (Ctrl-C로 종료)" }
    help_compare() { en: "Show where the time goes, and time our own solution beside an accepted one", ko: "시간이 드는 줄을 보여 주고, 맞은 풀이의 실행 시간을 모범 답안과 비교합니다" }
    help_by_member() { en: "Pick this problem's files in a group's repository, and give each member a row", ko: "스터디 저장소에서 이 문제의 파일만 골라 멤버별 표로 보여 줍니다" }
    help_members() { en: "Name the members; this implies --by-member", ko: "멤버 이름을 직접 알려 줍니다. --by-member가 함께 켜집니다" }
    help_match() { en: "In a folder, pick only the files whose path holds this text", ko: "폴더에서 경로에 이 글자가 든 파일만 고릅니다" }
    help_markdown() { en: "Also write the results as Markdown, for a pull request", ko: "결과를 PR에 붙일 수 있는 마크다운으로도 저장합니다" }
    help_fix() { en: "Search for the smallest change that mends a rejected solution", ko: "틀린 풀이를 고치는 가장 작은 수정을 찾습니다" }
    help_fix_time(seconds: u64) { en: "How long --fix may search (default: {seconds})", ko: "--fix가 수정을 찾는 최대 시간(초) (기본값: {seconds})" }
    help_save_fix() { en: "Save the mended copy; your own file is never written", ko: "고친 사본을 저장합니다. 원래 파일은 건드리지 않습니다" }
    help_fuzz() { en: "Go on searching with random inputs for this long", ko: "이 시간(초) 동안 무작위 입력으로 반례를 더 찾습니다" }
    help_command() {
        en: "Run the file with this command; {{}} stands for the file",
        ko: "이 명령으로 파일을 실행합니다. {{}} 자리에 파일이 들어갑니다",
    }
    help_report() { en: "Also write a page on which to step through the run that fails", ko: "틀린 실행을 한 줄씩 따라가 볼 수 있는 웹 페이지도 저장합니다" }

    about_completions() { en: "Print a script that completes commands in a shell", ko: "셸 자동 완성 스크립트를 출력합니다" }
    help_shell() { en: "bash, zsh, fish or powershell", ko: "bash, zsh, fish, powershell 중 하나" }

    about_man() { en: "Print the manual page", ko: "man 페이지를 출력합니다" }
    exit_codes_heading() { en: "EXIT STATUS", ko: "종료 코드" }
    exit_codes() {
        en: "Done, accepted or valid\n\
             A solution was rejected, or an input breaks a rule\n\
             Bad usage, or a file that cannot be read or written\n\
             The judge could not do its job",
        ko: "완료, 통과 또는 올바른 입력\n\
             풀이가 통과하지 못했거나 입력이 규칙을 어김\n\
             사용법이 잘못되었거나 파일을 읽거나 저장할 수 없음\n\
             채점을 진행할 수 없음",
    }
}
