//! Trouble with files.

use std::io::{self, ErrorKind};

use super::Lang;

phrases! {
    error() { en: "error", ko: "오류" }
    out_of_memory() {
        en: "there is not enough memory for this. Try a smaller grid, the default method or fewer threads",
        ko: "메모리가 부족합니다. 격자를 줄이거나, 기본 방식을 쓰거나, 스레드 수를 줄여 보세요",
    }
    standard_input() { en: "standard input", ko: "표준 입력" }
    standard_output() { en: "standard output", ko: "표준 출력" }
}

impl Lang {
    pub fn cannot_read(self, name: &str, error: &io::Error) -> String {
        let cause = self.io_cause(error);
        say!(self, en: "cannot read {name}: {cause}", ko: "{name}: 읽을 수 없습니다. {cause}")
    }

    pub fn cannot_write(self, name: &str, error: &io::Error) -> String {
        let cause = self.io_cause(error);
        say!(self, en: "cannot write {name}: {cause}", ko: "{name}: 저장할 수 없습니다. {cause}")
    }

    /// The usual causes in our own words; the system words the rest.
    pub fn io_cause(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => {
                say!(self, en: "there is no such file or folder", ko: "그런 파일이나 폴더가 없습니다")
            }
            ErrorKind::PermissionDenied => {
                say!(self, en: "permission is denied", ko: "권한이 없습니다")
            }
            ErrorKind::IsADirectory => {
                say!(self, en: "it is a folder, not a file", ko: "파일이 아니라 폴더입니다")
            }
            ErrorKind::NotADirectory => {
                say!(self, en: "a part of the path is not a folder", ko: "경로 중간에 폴더가 아닌 것이 있습니다")
            }
            ErrorKind::StorageFull => {
                say!(self, en: "the disk is full", ko: "디스크에 남은 공간이 없습니다")
            }
            ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                say!(self, en: "the file would pass the system's limit on size", ko: "파일 크기가 시스템의 제한을 넘습니다")
            }
            ErrorKind::ReadOnlyFilesystem => {
                say!(self, en: "the disk is read-only", ko: "읽기 전용 디스크입니다")
            }
            ErrorKind::OutOfMemory => {
                say!(self, en: "there is not enough memory", ko: "메모리가 부족합니다")
            }
            ErrorKind::WouldBlock => {
                say!(self, en: "the system allows no more processes or threads", ko: "시스템이 프로세스나 스레드를 더 허용하지 않습니다")
            }
            _ => error.to_string(),
        }
    }
}
