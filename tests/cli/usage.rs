use snapbox::{assert_data_eq, str};

use crate::program::{popmove, refusal};

#[test]
fn bad_usage_is_explained_in_both_languages() {
    assert_data_eq!(
        refusal(popmove(&["slove"])),
        str![[r#"
error: there is no command or file named 'slove'
Did you mean: solve
For more, run: popmove --help

"#]]
    );
    assert_data_eq!(
        refusal(popmove(&["--method", "bsf"])),
        str![[r#"
error: 'bsf' is not a valid value for --method <METHOD>
Possible values: fast, bfs-labels, dfs, bfs
For more, run: popmove solve --help

"#]]
    );
    assert_data_eq!(
        refusal(popmove(&["--threads", "0", "--lang", "ko"])),
        str![[r#"
오류: '0': --threads <N>에 쓸 수 없는 값입니다
1 이상 4096 이하의 정수여야 합니다.
자세한 사용법: popmove solve --help

"#]]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_language_is_the_default() {
    let command = snapbox::cmd::Command::new(crate::program::POPMOVE);
    let korean = command.env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
    assert!(refusal(korean.stdin("")).contains("입력이 비어 있습니다"));
}
