use snapbox::{assert_data_eq, str};

use crate::program::{popmove, refusal, stdout};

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

#[test]
fn every_command_has_an_example_and_stands_in_the_manual_and_the_completions() {
    let help = stdout(popmove(&["--help"]));
    let rows = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = rows
        .filter_map(|row| row.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(commands.len(), 11);
    let (man, bash) = (
        stdout(popmove(&["man"])),
        stdout(popmove(&["completions", "bash"])),
    );
    for command in commands {
        let example = format!("  popmove {command}");
        assert!(stdout(popmove(&[command, "--help"])).contains(&example));
        assert!(stdout(popmove(&["help", command, "--lang", "ko"])).contains("예:\n  popmove "));
        assert!(
            man.contains(&example) && bash.contains(&format!("popmove,{command})")),
            "{command}"
        );
    }
    assert!(stdout(popmove(&["judge", "--help"])).contains("no sandbox"));
}

#[test]
fn powershell_gets_its_completions_in_ascii() {
    let script = stdout(popmove(&["completions", "powershell", "--lang", "ko"]));
    assert!(script.is_ascii() && script.contains("[char]54364 + [char]49884"));
}
