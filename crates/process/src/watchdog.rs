//! A shell that outlives this process, to clean up after a SIGKILL that no handler can see.

use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use super::Tree;

/// Every descendant has this variable, so on Linux even one that has left its group can be found.
pub const MARK: &str = "POPMOVE_PARENT";

/// Reads lists, each ended by the line of its process groups, and acts on the last whole one.
const SCRIPT: &str = r#"
mark=$1; set --; groups=; is_new=1
while IFS= read -r line; do
    [ -z "$is_new" ] || set --
    case $line in
        /*) set -- "$@" "$line"; is_new= ;;
        *) groups=$line; is_new=1 ;;
    esac
done
[ -z "$groups" ] || kill -s KILL -- $groups
[ $# -gt 0 ] || exit
for file in $(grep -lszxF "$mark" /proc/[0-9]*/environ); do
    file=${file#/proc/}
    kill -s KILL "${file%/environ}"
done
rm -rf -- "$@"
"#;

pub struct Watchdog(Child);

impl Watchdog {
    /// `None` on a system without a shell, where a SIGKILL then leaves more behind.
    pub fn start() -> Option<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args([
            "-c",
            SCRIPT,
            "watchdog",
            &format!("{MARK}={}", std::process::id()),
        ]);
        shell
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .current_dir("/")
            .process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        shell.spawn().ok().map(Self)
    }

    /// Replaces the list of what to clean up.
    pub fn watch(&mut self, trees: &[Arc<Tree>], folders: &[PathBuf]) {
        let mut list = Vec::new();
        // A line end in a name would make it two names, of other folders.
        for folder in folders.iter().filter(|folder| folder.is_absolute()) {
            let name = folder.as_os_str().as_bytes();
            if !name.contains(&b'\n') {
                list.extend([name, b"\n"].concat());
            }
        }
        list.extend(
            trees
                .iter()
                .flat_map(|tree| format!("-{} ", tree.leader).into_bytes()),
        );
        list.push(b'\n');
        let _ = self.0.stdin.as_mut().map(|pipe| pipe.write_all(&list));
    }
}
