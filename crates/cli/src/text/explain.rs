//! Explaining a run in the terminal.

use super::{Count, Grouped, Lang};

phrases! {
    full_legend() {
        en: "A wall is a closed border, a gap an open one. Letters name the unions.",
        ko: "벽은 닫힌 국경, 트인 곳은 열린 국경이고, 알파벳이 같으면 같은 연합입니다.",
    }
    compact_legend() {
        en: "Letters name the unions, and a dot is in none. --view full adds the numbers.",
        ko: "알파벳은 연합, 점은 혼자인 나라입니다. 인구는 --view full로 볼 수 있습니다.",
    }
    no_grid_legend() {
        en: "The grid is too wide to draw here; --view compact draws it anyway.",
        ko: "격자가 너무 넓어서 그리지 않습니다. 그래도 보려면 --view compact를 붙이세요.",
    }
    search_legend() {
        en: "[ ] is the current country, < > the neighbour that it looks at, and * the visited mark.",
        ko: "[ ]는 현재 나라, < >는 살펴보는 이웃, *는 방문 표시입니다.",
    }
    label_legend() { en: "Here the mark is a label, such as #0.", ko: "여기서는 방문 표시 대신 #0 같은 번호를 붙입니다." }
    steps_left_out(shown: usize, steps: Grouped) {
        en: "Sampled: {shown} of {steps} steps. --format json and the page have them all.",
        ko: "{steps}단계 가운데 {shown}단계만 보여 줍니다. 전체는 --format json이나 html로 볼 수 있습니다.",
    }
    window_from(corner: &str) { en: "Drawn from {corner}", ko: "{corner}부터 그린 일부" }
    day_searched(day: Grouped, method: &str) { en: "That was day {day}, by {method}.", ko: "여기까지가 {day}일째의 {method} 탐색입니다." }
    rounding_legend() { en: "Averages are rounded down.", ko: "평균의 소수점 아래는 버립니다." }
    day_number(day: Grouped) { en: "Day {day}", ko: "{day}일째" }
    more_unions(unions: Count) { en: "... and {unions} more", ko: "... 그 밖에 연합 {unions}개" }
    left_out_unions(unions: Count, largest: usize) {
        en: "    {unions:#} in that time, the largest of {largest} countries.",
        ko: "    그동안 연합이 {unions}개 생겼고, 가장 큰 연합에는 {largest}개 나라가 속했습니다.",
    }
    too_small(borders: Count, most: u64, low: u64) {
        en: "At {borders:#} the difference is at most {most}, below L = {low}.",
        ko: "국경 {borders}곳은 차이가 {most} 이하라서 L({low})에 못 미칩니다.",
    }
    too_large(borders: Count, least: u64, high: u64) {
        en: "At {borders:#} the difference is at least {least}, above R = {high}.",
        ko: "국경 {borders}곳은 차이가 {least} 이상이라서 R({high})보다 큽니다.",
    }
    all_equal(borders: Count) {
        en: "At {borders:#} the two populations are equal.",
        ko: "국경 {borders}곳은 양쪽 인구가 같습니다.",
    }
    no_borders() { en: "A single country has no borders.", ko: "나라가 하나뿐이라 국경이 없습니다." }
    answer(days: Count) { en: "Answer: {days:#}", ko: "답: {days}일" }

    right_run() { en: "Right", ko: "올바른 과정" }
    nobody_moves() { en: "Nobody moves", ko: "이동 없음" }
    count_so_far(count: u64) { en: "Counted so far: {count}", ko: "누적 일수: {count}" }
    first_difference() { en: "the first difference", ko: "처음 달라지는 날" }
    no_difference(id: &str) {
        en: "This input does not show the mistake. `popmove mistakes {id}` gives one that does.",
        ko: "이 입력에서는 실수가 드러나지 않습니다. 드러나는 입력은 `popmove mistakes {id}`에 있습니다.",
    }
    same_by_luck(id: &str) {
        en: "The answers agree only by luck. `popmove mistakes {id}` gives an input on which they differ.",
        ko: "과정은 달랐지만 답은 우연히 같았습니다. 답까지 달라지는 입력은 `popmove mistakes {id}`에 있습니다.",
    }

    days_syntax() {
        en: "Days count from 1. Write 3..7, 3.., ..7 or 3.",
        ko: "첫날이 1입니다. 3..7, 3.., ..7, 3처럼 써 주세요.",
    }
    days_past_the_end(first: u64, days: Count) {
        en: "--days starts at day {first}, but this run lasts {days:#}",
        ko: "--days는 {first}일째부터인데 이 입력의 이동은 {days}일 만에 끝납니다",
    }
    unknown_extension(name: &str) {
        en: "{name} names no format. End it in .txt, .json, .html, .svg, .png or .gif, or add --format",
        ko: "{name}: 확장자로 형식을 알 수 없습니다. .txt, .json, .html, .svg, .png, .gif 중 하나를 쓰거나 --format을 지정하세요",
    }
    needs_a_file(format: &str) {
        en: "a terminal cannot show {format}; add -o run.{format}",
        ko: "터미널에는 {format} 형식을 표시할 수 없습니다. -o run.{format}처럼 저장할 파일을 지정하세요",
    }
    too_large_for(what: &str, most: usize, size: usize) {
        en: "{what} takes N up to {most}, but N is {size}. Use a smaller grid, or another format: png and gif take N up to 512, text 1024, json any",
        ko: "{what}: N이 {most} 이하일 때만 쓸 수 있는데 N = {size}입니다. 격자를 줄이거나 다른 형식을 쓰세요(png와 gif는 512, text는 1024까지, json은 제한 없음)",
    }
    mistake_needs_format() {
        en: "--mistake has no JSON. Use text, html, svg, png or gif",
        ko: "--mistake는 json 형식으로 쓸 수 없습니다. text, html, svg, png, gif 중에서 골라 주세요",
    }
    mistake_not_recorded(id: &str, days: Count) {
        en: "only {days:#} of the run with {id} could be recorded, so there is nothing to draw. Choose earlier days or a smaller input; `popmove mistakes {id}` gives one",
        ko: "{id} 실수를 한 과정은 {days}일까지만 기록할 수 있어서 그릴 것이 없습니다. 더 앞의 날이나 더 작은 입력을 쓰세요. `popmove mistakes {id}`에 알맞은 입력이 있습니다",
    }
    search_is_right() {
        en: "--search shows a right search, and --mistake a wrong run's days. Give one or the other",
        ko: "--search는 올바른 탐색을, --mistake는 틀린 풀이의 하루하루를 보여 줍니다. 둘 중 하나만 쓰세요",
    }
    search_is_of_one_day(first: u64) {
        en: "--search shows one day. Choose it, as in --days {first}",
        ko: "--search는 하루만 보여 줍니다. --days {first}처럼 하루를 골라 주세요",
    }
    search_has_no_view() {
        en: "--view is for the days of a run. Leave it out with --search",
        ko: "--view는 하루 단위로 볼 때 쓰는 옵션입니다. --search와 함께 쓸 때는 빼 주세요",
    }
    differences_need_a_picture() {
        en: "--differences is for svg, png and gif; add -o days.png. The page always shows them",
        ko: "--differences는 svg, png, gif에서만 쓸 수 있습니다. -o days.png처럼 저장하세요. html에는 항상 표시됩니다",
    }
    mistake_has_no_run(id: &str) {
        en: "{id} gives the right run, only too slowly or too deep, so there is nothing to compare. See `popmove mistakes {id}`",
        ko: "{id}: 이동 과정은 올바르고 느리거나 재귀가 깊을 뿐이라 비교할 것이 없습니다. `popmove mistakes {id}` 명령으로 확인하세요",
    }
    not_our_file(name: &str) {
        en: "{name} exists and may be your own work, so it was left alone. Choose another name, or add --force",
        ko: "{name}: 직접 작성한 것일 수도 있는 파일이 이미 있어서 그대로 두었습니다. 다른 이름을 쓰거나 --force를 붙이세요",
    }
    wrote(name: &str) { en: "Wrote {name}", ko: "저장했습니다: {name}" }
    drawing() { en: "drawing", ko: "그리는 중" }
    too_large_for_flag(flag: &str, most: usize, size: usize) {
        en: "{flag} takes N up to {most}, but N is {size}. Use a smaller grid, or leave it out",
        ko: "{flag} 옵션은 N이 {most} 이하일 때만 쓸 수 있는데 N = {size}입니다. 격자를 줄이거나 옵션을 빼 주세요",
    }
}

impl Lang {
    pub fn day_heading(self, day: Grouped, unions: usize) -> String {
        match (unions, Count::unions(unions)) {
            (0, _) => {
                say!(self, en: "Day {day}: no border opens", ko: "{day}일째: 열리는 국경이 없습니다")
            }
            (_, unions) => {
                say!(self, en: "Day {day}: {unions:#}", ko: "{day}일째: 연합 {unions}개")
            }
        }
    }

    pub fn days_left_out(self, first: u64, last: u64) -> String {
        if first == last {
            return say!(self, en: "... Day {first} is left out (--days {first}).", ko: "... {first}일째는 생략합니다 (--days {first}).");
        }
        say!(self,
            en: "... Days {first} to {last} are left out (--days {first}..{last}).",
            ko: "... {first}일째부터 {last}일째까지는 생략합니다 (--days {first}..{last}).",
        )
    }

    pub fn country_differs(self, place: &str, right: &str, mistaken: &str) -> String {
        if right == mistaken {
            return say!(self, en: "{place} is not in the union that it belongs to.", ko: "{place}의 연합이 올바른 과정과 다릅니다.");
        }
        say!(self,
            en: "{place} should end the day with {right}, but ends it with {mistaken}.",
            ko: "이날이 끝나면 {place}의 인구는 {right}명이어야 하는데 {mistaken}명이 됩니다.",
        )
    }
}
