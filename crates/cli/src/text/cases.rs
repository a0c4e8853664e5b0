//! Generating and exporting inputs.

use super::{Count, Lang};
use popmove_cases::{Family, RecipeError};

phrases! {
    families_intro() {
        en: "Choose a family, as in `popmove generate uniform --size 10 --seed 7`:",
        ko: "`popmove generate uniform --size 10 --seed 7`처럼 종류를 하나 고르세요.",
    }
    already_exists(name: &str) {
        en: "{name} exists already, so nothing was written. Choose another path, or remove it first",
        ko: "{name}: 이미 있어서 아무것도 저장하지 않았습니다. 다른 경로를 고르거나 먼저 지워 주세요",
    }
    exported(files: Count, name: &str) { en: "Wrote {files:#} to {name}", ko: "{name}에 파일 {files}개를 저장했습니다" }
    package_name_note() {
        en: "Note: Kattis tools want a package's name to have only a-z and 0-9, such as `popmove`.",
        ko: "참고: Kattis 도구를 쓰려면 패키지 이름이 `popmove`처럼 a-z와 0-9로만 되어 있어야 합니다.",
    }
}

impl Lang {
    pub fn purpose(self, family: Family) -> String {
        match family {
            Family::Uniform => {
                say!(self, en: "Populations from 0 to 100, all equally likely", ko: "인구가 0부터 100까지 고르게 나오는 격자")
            }
            Family::LowPopulations => {
                say!(self, en: "Populations up to 9, so that averages reach 0", ko: "인구가 9 이하라서 평균이 0이 되기도 하는 격자")
            }
            Family::Extremes => {
                say!(self, en: "Only 0, 1, 99 and 100", ko: "인구가 0, 1, 99, 100뿐인 격자")
            }
            Family::BandEdges => {
                say!(self, en: "Differences of exactly L and R, and one off", ko: "차이가 정확히 L, R이거나 1만큼 벗어나는 격자")
            }
            Family::Still => {
                say!(self, en: "No border opens: the answer is 0", ko: "국경이 하나도 열리지 않아 답이 0인 격자")
            }
            Family::Checkerboard => {
                say!(self, en: "Every border opens: the deepest recursion, the widest queue", ko: "국경이 모두 열려 재귀는 가장 깊고 큐는 가장 긴 체스판")
            }
            Family::Snake => {
                say!(self, en: "One union that winds along every other row", ko: "한 줄 건너 한 줄씩 구불구불 이어지는 연합 하나")
            }
            Family::Spiral => {
                say!(self, en: "One union that coils in all four directions", ko: "네 방향으로 감겨 들어가는 나선 모양 연합 하나")
            }
            Family::Horseshoe => {
                say!(self, en: "One union whose search must turn every corner (L = 1, R = 30)", ko: "탐색이 모서리를 모두 돌아야 하는 말굽 모양 연합 (L = 1, R = 30)")
            }
            Family::SmallUnions => {
                say!(self, en: "As many unions of two as fit", ko: "두 나라짜리 연합이 가득한 격자")
            }
            Family::TouchingUnions => {
                say!(self, en: "Unions side by side that must stay apart", ko: "서로 맞닿아 있지만 합쳐지면 안 되는 연합들")
            }
            Family::GiantUnion => {
                say!(self, en: "One giant union whose exact average matters the next day", ko: "평균이 정확해야 다음 날 결과가 맞는 거대한 연합")
            }
            Family::LongRun => {
                say!(self, en: "Exactly --days days, up to 2,000 (L = R = 1)", ko: "정확히 --days일(최대 2,000일) 동안 이동하는 격자 (L = R = 1)")
            }
            Family::EdgeWalk => {
                say!(self, en: "A movement that goes round every edge and corner (L = R = 1)", ko: "이동이 가장자리와 모서리를 한 바퀴 도는 격자 (L = R = 1)")
            }
            Family::ManyFronts => {
                say!(self, en: "Many days with many unions on each (L = R = 1)", ko: "오래 이어지면서 날마다 연합도 많은 격자 (L = R = 1)")
            }
        }
    }

    pub fn recipe_error(self, family: Family, error: RecipeError) -> String {
        let (family, (low, high)) = (family.id(), family.usual_band());
        match error {
            RecipeError::Size { most } => say!(self,
                en: "{family} needs a --size from 1 to {most}",
                ko: "{family}: --size는 1 이상 {most} 이하여야 합니다",
            ),
            RecipeError::FixedBand => say!(self,
                en: "{family} works only with L = {low} and R = {high}; leave out --low and --high",
                ko: "{family}: L = {low}, R = {high}일 때만 만들 수 있습니다. --low와 --high를 빼 주세요",
            ),
            RecipeError::Band { most_high } => say!(self,
                en: "{family} needs 1 ≤ --low ≤ --high ≤ {most_high}",
                ko: "{family}: 1 ≤ --low ≤ --high ≤ {most_high}이어야 합니다",
            ),
            RecipeError::DaysNotChosen => say!(self,
                en: "--days goes only with the family long-run",
                ko: "--days는 long-run에만 쓸 수 있습니다",
            ),
            RecipeError::DaysDoNotFit { days, size_needed } => {
                let days = Count::days(days);
                say!(self,
                    en: "this grid cannot hold a run of exactly {days:#}; --size {size_needed} can",
                    ko: "이 크기로는 정확히 {days}일짜리 입력을 만들 수 없습니다. --size {size_needed}부터 가능합니다",
                )
            }
        }
    }
}
