//! What the failing inputs share.

use super::{Grouped, Lang};
use popmove_judge::{Clue, Edge, Feature};

impl Lang {
    pub fn clue(
        self,
        Clue {
            feature,
            failing,
            passing,
            passing_with_it,
        }: Clue,
    ) -> String {
        let feature = self.feature(feature);
        let shared = say!(self,
            en: "All {failing} failing inputs have {feature}.",
            ko: "틀린 입력 {failing}개의 공통점: {feature}.",
        );
        shared
            + &match passing_with_it {
                0 => {
                    say!(self, en: " None of the {passing} passing ones does.", ko: " 맞힌 입력 {passing}개 중에는 그런 입력이 없습니다.")
                }
                1 => {
                    say!(self, en: " Only 1 of the {passing} passing inputs does.", ko: " 맞힌 입력 {passing}개 중 이런 입력은 1개뿐입니다.")
                }
                _ => say!(self,
                en: " Only {passing_with_it} of the {passing} passing inputs do.",
                    ko: " 맞힌 입력 {passing}개 중 이런 입력은 {passing_with_it}개뿐입니다.",
                ),
            }
    }

    fn feature(self, feature: Feature) -> String {
        match feature {
            Feature::OneCountry => {
                say!(self, en: "a single country (N = 1)", ko: "나라가 하나뿐(N = 1)")
            }
            Feature::LowIsHigh => "L = R".into(),
            Feature::NobodyMoves => say!(self, en: "no movement at all", ko: "이동이 한 번도 없음"),
            Feature::DaysAtLeast(days) => {
                let days = Grouped(days);
                say!(self, en: "an answer of at least {days}", ko: "답이 {days} 이상")
            }
            Feature::SizeAtLeast(size) => format!("N ≥ {size}"),
            Feature::UnionOfAtLeast(size) => {
                say!(self, en: "a union of at least {size} countries", ko: "나라가 {size}개 이상인 연합이 있음")
            }
            Feature::TotalAtLeast(total) => {
                say!(self, en: "a union whose total is at least {total}", ko: "총인구가 {total} 이상인 연합이 있음")
            }
            Feature::UnionsInADay(unions) => {
                say!(self, en: "a day with at least {unions} unions", ko: "연합이 {unions}개 이상인 날이 있음")
            }
            Feature::ZeroAverage => {
                say!(self, en: "a union whose average is 0", ko: "평균이 0인 연합이 있음")
            }
            Feature::LargestDifference => {
                say!(self, en: "a 0 beside a 100", ko: "인구 0과 100이 맞닿아 있음")
            }
            Feature::DifferenceIsHigh => {
                say!(self, en: "a difference of exactly R", ko: "차이가 정확히 R인 국경이 있음")
            }
            Feature::DifferenceIsLow => {
                say!(self, en: "a difference of exactly L", ko: "차이가 정확히 L인 국경이 있음")
            }
            Feature::UnionWithin(edge) => {
                let edge = self.edge(edge);
                say!(self, en: "a union that lies wholly in {edge}", ko: "{edge}에만 있는 연합이 있음")
            }
            Feature::UnionTouches(edge) => {
                let edge = self.edge(edge);
                say!(self, en: "a union that reaches {edge}", ko: "{edge}에 걸친 연합이 있음")
            }
            Feature::UnionOfTwo => {
                say!(self, en: "a union of exactly two countries", ko: "두 나라짜리 연합이 있음")
            }
            Feature::InexactAverage => {
                say!(self, en: "an average with a remainder", ko: "나누어떨어지지 않는 평균이 있음")
            }
            Feature::ZeroPopulation => {
                say!(self, en: "a population of 0", ko: "인구가 0인 나라가 있음")
            }
            Feature::EvenSize => say!(self, en: "an even N", ko: "N이 짝수"),
            Feature::OddSize => say!(self, en: "an odd N", ko: "N이 홀수"),
        }
    }

    fn edge(self, edge: Edge) -> String {
        match edge {
            Edge::LastRow => say!(self, en: "the last row", ko: "마지막 행"),
            Edge::LastColumn => say!(self, en: "the last column", ko: "마지막 열"),
            Edge::FirstRow => say!(self, en: "the first row", ko: "첫 행"),
            Edge::FirstColumn => say!(self, en: "the first column", ko: "첫 열"),
        }
    }
}
