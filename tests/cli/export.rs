use std::fs;
use std::io::Read;
use std::path::Path;

use snapbox::cmd::Command;
use tempfile::tempdir;

use crate::program::{files, popmove, refusal, stdout};

fn export(format: &str, path: &Path) -> Command {
    popmove(&["export", "--format", format]).arg(path)
}

#[test]
fn tests_are_numbered_without_a_gap_and_the_zip_holds_the_same() {
    let scratch = tempdir().unwrap();
    let (folder, zip) = (
        scratch.path().join("a/테스트"),
        scratch.path().join("tests.ZIP"),
    );
    export("tests", &folder).assert().success().stdout_eq("");
    export("tests", &zip).assert().success();

    let count = files(&folder, "in").len();
    assert!((60..=100).contains(&count));
    let mut zip = zip::ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
    assert_eq!(zip.len(), 2 * count);
    for number in 1..=count {
        let [input, output] = ["in", "out"].map(|extension| {
            let (name, mut zipped) = (format!("{number}.{extension}"), String::new());
            zip.by_name(&name)
                .unwrap()
                .read_to_string(&mut zipped)
                .unwrap();
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), zipped);
            zipped
        });
        assert_eq!(stdout(popmove(&["--method", "bfs"]).stdin(input)), output);
    }
}

#[test]
fn nothing_is_overwritten_or_left_behind() {
    let scratch = tempdir().unwrap();
    let (input, zip) = (scratch.path().join("7.in"), scratch.path().join("a.zip"));
    for (mine, target) in [(&input, scratch.path()), (&input, &input), (&zip, &zip)] {
        fs::write(mine, "mine").unwrap();
        assert!(refusal(export("tests", target)).contains("exists already"));
        assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
        fs::remove_file(mine).unwrap();
    }
    export("tests", scratch.path()).assert().success();
    assert!(scratch.path().join("1.out").exists());
}
