//! The fast path against the plain path, which defines what is right.

use std::io::{self, Read};
use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::{ReadError, Reader};
use crate::Problem;
use crate::testing::{Dice, levels, seeded};

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(target.len());
        self.0.read(&mut target[..most])
    }
}

fn comparable(result: Result<Problem, ReadError>) -> Result<Problem, String> {
    result.map_err(|error| format!("{error:?}"))
}

fn paths_agree(bytes: &[u8], trickle: usize) -> Result<Problem, String> {
    let reader = |level| Reader {
        level,
        ..Reader::new()
    };
    let plain = comparable(reader(None).read(bytes));
    for level in levels() {
        for threads in [1, 3] {
            let fast = reader(Some(level)).threads(NonZeroUsize::new(threads));
            let fast = comparable(fast.read(Trickle(bytes, trickle)));
            assert!(fast == plain, "{level:?}: {:?}, {plain:?}", fast.err());
        }
    }
    plain
}

fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    const DIRT: &[u8] = b"0123569 \n\r\t,-./:x\0\x80\xff";
    let at = dice.below(bytes.len());
    match dice.below(3) {
        0 => bytes[at] = DIRT[dice.below(DIRT.len())],
        1 => bytes.insert(at, DIRT[dice.below(DIRT.len())]),
        _ => drop(bytes.remove(at)),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn clean_input_reads_back(seed: u64, size in 1..70_usize, most: u8, crlf: bool) {
        let problem = Dice::new(seed).problem(size, most, 3, 300);
        let text = problem.to_string().replace('\n', if crlf { "\r\n" } else { "\n" });
        prop_assert_eq!(paths_agree(text.as_bytes(), usize::MAX), Ok(problem));
    }

    #[test]
    fn damaged_input_reads_alike(seed: u64, size in 1..40_usize, most: u8, trickle in 1..900_usize) {
        let mut dice = Dice::new(seed);
        let mut bytes = dice.problem(size, most, 1, 9).to_string().into_bytes();
        for _ in 0..=dice.below(2) {
            damage(&mut bytes, &mut dice);
        }
        let _ = paths_agree(&bytes, trickle);
    }

    #[test]
    fn any_bytes_read_alike(header in "(|2 1 9\n1 2\n|3 1 1\n1 2 3\n)", tail: Vec<u8>) {
        let _ = paths_agree(&[header.as_bytes(), &tail].concat(), 7);
    }

    #[test]
    fn any_text_reads_alike(text in "[1-3] 1 5\n[0-9 \n\r,\u{a0}가~`.e-]{0,40}") {
        let _ = paths_agree(text.as_bytes(), usize::MAX);
    }
}

#[test]
fn every_number_is_checked_at_every_offset() {
    for number in (0..1100).map(|n| n.to_string()).chain(["0007".into()]) {
        for indent in [0, 58, 59, 60, 61, 62, 63, 64] {
            let text = format!("2 1 1\n0 0\n{}1 {number}\n", " ".repeat(indent));
            let fits = number.parse::<u8>().is_ok();
            assert_eq!(paths_agree(text.as_bytes(), usize::MAX).is_ok(), fits);
        }
    }
}

#[test]
fn threads_give_back_what_follows_an_unclean_line() {
    let mut dice = Dice::new(1);
    let problem = dice.problem(520, 255, 1, 9);
    let clean = problem.to_string().into_bytes();
    assert_eq!(paths_agree(&clean, usize::MAX), Ok(problem));
    for trickle in [3_000, 65_536, usize::MAX, usize::MAX] {
        let mut bytes = clean.clone();
        damage(&mut bytes, &mut dice);
        let _ = paths_agree(&bytes, trickle);
    }
}

#[test]
fn the_fast_path_takes_every_clean_row() {
    let text = Dice::new(2).problem(70, 255, 1, 9).grid().to_string();
    for level in levels() {
        let mut lines = super::Lines::open(text.as_bytes());
        let mut rows = super::Rows::new(70, 0, true);
        super::clean::read_rows(&mut lines, &mut rows, level, None).unwrap();
        assert!(rows.is_full(), "{level:?}");
    }
}
