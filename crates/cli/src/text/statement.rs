//! The problem's statement. It has no character that TeX or HTML would need escaped.

use super::{Grouped, Lang};
use popmove_core::problem::limits::*;

pub enum Block {
    Heading(String),
    Paragraph(String),
    Steps(Vec<String>),
}

phrases! {
    problem_title() { en: "Population Movement", ko: "인구 이동" }
    sample_input(number: usize) { en: "Sample input {number}", ko: "예제 입력 {number}" }
    sample_output(number: usize) { en: "Sample output {number}", ko: "예제 출력 {number}" }
}

impl Lang {
    pub fn statement(self) -> Vec<Block> {
        use Block::{Heading, Paragraph, Steps};
        let most_days = Grouped(CONTEST_DAYS);
        vec![
            Paragraph(say!(self,
                en: "A map is a grid of N×N cells. Each cell is a country with its own population, and two \
                     countries share a border if their cells share a side. Every day goes like this:",
                ko: "N×N 격자 모양의 지도가 있습니다. 칸 하나가 나라 하나이고 나라마다 인구가 정해져 있으며, \
                     변을 맞댄 두 나라 사이에는 국경이 있습니다. 하루는 다음 순서로 흘러갑니다.",
            )),
            Steps(vec![
                say!(self,
                    en: "Every border whose two populations differ by at least L and at most R opens.",
                    ko: "양쪽 인구의 차이가 L 이상 R 이하인 국경이 모두 열립니다.",
                ),
                say!(self,
                    en: "Countries that can reach each other through open borders form a union.",
                    ko: "열린 국경을 따라 서로 오갈 수 있는 나라들이 하나의 연합이 됩니다.",
                ),
                say!(self,
                    en: "Each country of a union gets the union's total population divided by its number \
                         of countries, rounded down.",
                    ko: "연합에 속한 나라의 인구는 모두 연합의 총인구를 나라 수로 나눈 몫이 됩니다. 나머지는 버립니다.",
                ),
                say!(self, en: "All borders close again.", ko: "국경이 다시 모두 닫힙니다."),
            ]),
            Paragraph(say!(self,
                en: "This ends on the first day when no border opens. How many days come before it?",
                ko: "국경이 하나도 열리지 않는 날이 오면 이동은 끝납니다. 그 전까지 며칠 동안 인구가 이동할까요?",
            )),
            Heading(say!(self, en: "Input", ko: "입력")),
            Paragraph(say!(self,
                en: "The first line holds N, L and R (1 ≤ N ≤ {CONTEST_SIZE}, 1 ≤ L ≤ R ≤ {CONTEST_DIFFERENCE}). \
                     Each of the next N lines holds one row of the map: N populations from 0 to \
                     {CONTEST_POPULATION}. The answer is at most {most_days} for every input given.",
                ko: "첫 줄에 N, L, R이 있습니다(1 ≤ N ≤ {CONTEST_SIZE}, 1 ≤ L ≤ R ≤ {CONTEST_DIFFERENCE}). \
                     이어지는 N줄에는 지도의 한 행씩, 0 이상 {CONTEST_POPULATION} 이하의 인구가 N개 있습니다. \
                     어떤 입력에서도 답은 {most_days}을 넘지 않습니다.",
            )),
            Heading(say!(self, en: "Output", ko: "출력")),
            Paragraph(say!(self,
                en: "Print the number of days on which people move. The limits are {CONTEST_SECONDS} seconds \
                     and {CONTEST_MEGABYTES} MB.",
                ko: "인구가 이동한 날의 수를 출력합니다. 시간 제한은 {CONTEST_SECONDS}초, 메모리 제한은 \
                     {CONTEST_MEGABYTES} MB입니다.",
            )),
        ]
    }
}
