//! The catalogue's explanations.

use super::Lang;
use popmove_cases::{Mistake, Outcome};

pub struct Explanation {
    pub title: &'static str,
    /// What the program does.
    pub what: &'static str,
    /// Why that is wrong.
    pub why: &'static str,
    /// What to look for in one's own code.
    pub check: &'static str,
}

phrases! {
    logic_heading() { en: "Wrong logic", ko: "논리가 틀린 경우" }
    slow_heading() { en: "Right logic, but it crashes or crawls", ko: "논리는 맞지만 죽거나 너무 느린 경우" }
    mistakes_outro() {
        en: "`popmove mistakes ID` explains one; `popmove judge FILE` looks for them in your program.",
        ko: "자세한 설명은 `popmove mistakes ID`, 내 풀이에서 찾아보려면 `popmove judge FILE`을 실행하세요.",
    }
    what_heading() { en: "What the program does", ko: "어떤 실수인가" }
    why_heading() { en: "Why that is wrong", ko: "왜 틀렸나" }
    check_heading() { en: "What to look for", ko: "코드에서 확인할 곳" }
    smallest_heading() { en: "The smallest input that shows it", ko: "이 실수가 드러나는 가장 작은 입력" }
    exposed_heading() { en: "An input that shows it", ko: "이 실수가 드러나는 입력" }
    right_and_mistaken(right: u64, mistaken: &str) {
        en: "Right answer: {right}. With this mistake: {mistaken}.",
        ko: "정답: {right}, 이 실수를 하면: {mistaken}",
    }
    see_both_runs() {
        en: "To see both runs, save it as input.txt and run:",
        ko: "두 과정을 나란히 보려면 위 입력을 input.txt로 저장하고 실행하세요.",
    }
}

impl Lang {
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Days(days) => days.to_string(),
            Outcome::Endless => say!(self, en: "never ends", ko: "끝나지 않음"),
            Outcome::Crashes => say!(self, en: "crashes", ko: "비정상 종료"),
            Outcome::Unfinished => say!(self, en: "takes too long", ko: "너무 오래 걸림"),
        }
    }

    pub fn explanation(self, mistake: Mistake) -> Explanation {
        let [title, what, why, check] = match self {
            Self::En => wordings(mistake).map(|(en, _)| en),
            Self::Ko => wordings(mistake).map(|(_, ko)| ko),
        };
        Explanation {
            title,
            what,
            why,
            check,
        }
    }
}

/// The four parts of an [`Explanation`], each in English and in Korean.
#[rustfmt::skip]
fn wordings(mistake: Mistake) -> [(&'static str, &'static str); 4] {
    match mistake {
        Mistake::MergesTouchingUnions => [
            ("Merges unions that only touch",
             "맞닿아 있을 뿐인 연합을 합침"),
            ("It flags every country that has an open border, then floods over flagged countries without testing the border between them.",
             "열린 국경이 있는 나라를 먼저 표시한 뒤, 사이의 국경은 확인하지 않고 표시된 나라끼리 묶습니다."),
            ("Two unions can lie side by side with a closed border between them. Each has its own average.",
             "두 연합이 닫힌 국경을 사이에 두고 붙어 있을 수 있습니다. 이때 평균은 따로 내야 합니다."),
            ("Being open belongs to a border, not to a country. Test L ≤ difference ≤ R at every step of the search.",
             "열리는 것은 나라가 아니라 국경입니다. 탐색에서 한 칸 옮길 때마다 L ≤ 차이 ≤ R인지 확인하세요."),
        ],
        Mistake::IgnoresZeroAverage => [
            ("Takes an average of 0 for \"nothing\"",
             "평균 0을 '연합 없음'으로 여김"),
            ("It uses 0 to mean \"no union\" or \"unchanged\". A union whose average is 0 is skipped, gets another union's average, or is never written.",
             "0을 '연합 없음'이나 '변화 없음'이라는 뜻으로 씁니다. 그래서 평균이 0인 연합을 건너뛰거나, 다른 연합의 평균을 넣거나, 아예 갱신하지 않습니다."),
            ("0 is a legal population and a legal average: 0 and 1 make 0.",
             "인구도 평균도 0일 수 있습니다. 0과 1의 평균은 0입니다."),
            ("Look for `if average:` or `!= 0` on a population. Use -1 for \"nothing\", or test the union's size.",
             "인구나 평균에 `if avg:`, `!= 0` 같은 조건을 걸었는지 보세요. '없음'은 -1로 나타내거나 연합의 크기로 판단하세요."),
        ],
        Mistake::MarksBeforeTesting => [
            ("Marks a neighbour before testing the border",
             "국경을 확인하기 전에 방문 표시를 함"),
            ("It marks a neighbour as visited as soon as it looks at it, even if the border turns out to be closed.",
             "이웃 나라를 보자마자 방문 표시를 합니다. 국경이 닫혀 있어도 표시는 남습니다."),
            ("That neighbour can still join through another border, or start a union of its own.",
             "그 나라는 다른 국경을 통해 들어올 수도 있고, 따로 연합을 만들 수도 있습니다."),
            ("Move the line that marks the neighbour inside the `if` that tests the difference.",
             "방문 표시를 하는 줄을 인구 차이를 검사하는 `if` 안으로 옮기세요."),
        ],
        Mistake::MovesTwiceADay => [
            ("Lets a country move twice a day",
             "한 나라가 하루에 두 번 이동함"),
            ("A country that has moved today starts another search with its new population.",
             "오늘 이미 이동을 마친 나라가 바뀐 인구로 다시 탐색을 시작합니다."),
            ("All of a day's borders are decided by the morning's populations, so a country is in at most one union a day.",
             "그날의 국경은 모두 아침의 인구로 정해지므로, 한 나라는 하루에 한 연합에만 속합니다."),
            ("Skip visited countries in the loop that starts the searches, and clear the marks once a day, not once a search.",
             "탐색을 시작하는 반복문에서 방문한 나라를 건너뛰는지, 방문 배열을 탐색마다가 아니라 하루에 한 번만 초기화하는지 보세요."),
        ],
        Mistake::CapsDays => [
            ("Stops after a fixed number of days",
             "정해 둔 날수에서 멈춤"),
            ("It stops after a certain number of days even though borders still open.",
             "국경이 아직 열리는데도 일정한 날수가 지나면 멈춥니다."),
            ("A run can last 2,000 days, even on an 11×11 grid.",
             "11×11 격자에서도 이동은 2,000일까지 이어질 수 있습니다."),
            ("Repeat until a day on which nobody moves. Look for a counted loop, or a `break` left over from debugging.",
             "아무도 이동하지 않는 날까지 반복해야 합니다. 횟수가 정해진 반복문이나 디버깅하다 남긴 `break`가 없는지 보세요."),
        ],
        Mistake::ComparesWithStart => [
            ("Compares with the search's first country",
             "탐색을 시작한 나라와 비교함"),
            ("It takes each neighbour's difference from the country where the search began, not from the current one.",
             "이웃의 인구를 지금 보고 있는 나라가 아니라 탐색을 시작한 나라와 비교합니다."),
            ("A border depends only on the two countries that share it.",
             "국경이 열릴지는 그 국경을 맞댄 두 나라만으로 정해집니다."),
            ("In the difference, use the coordinates just taken from the queue, not the function's parameters.",
             "차이를 구할 때 함수의 인자가 아니라 방금 큐에서 꺼낸 좌표를 쓰는지 보세요."),
        ],
        Mistake::PoolsAllUnions => [
            ("Gives all unions one average",
             "모든 연합에 같은 평균을 줌"),
            ("It gathers every country with an open border into one group, connected or not.",
             "열린 국경이 있는 나라를 서로 이어져 있든 아니든 한데 모읍니다."),
            ("A day can have many unions, and people move only within each.",
             "하루에 연합이 여러 개 생길 수 있고, 인구는 각 연합 안에서만 이동합니다."),
            ("Run one search for each union, with a new list, total and size each time.",
             "연합마다 탐색을 따로 하고, 목록과 합계와 개수도 그때마다 새로 시작하세요."),
        ],
        Mistake::MarksOnPop => [
            ("Counts a country twice",
             "한 나라를 두 번 셈"),
            ("It marks a country on leaving the queue, so two members can both add it, and it is counted twice.",
             "큐에서 꺼낼 때 방문 표시를 해서, 한 나라가 큐에 두 번 들어가고 두 번 더해집니다."),
            ("The total and the size come out too large, and the average leans towards that country.",
             "합계와 개수가 부풀어서 평균이 그 나라 쪽으로 쏠립니다."),
            ("Mark a country when it enters the queue.",
             "방문 표시는 큐에 넣을 때 하세요."),
        ],
        Mistake::WritesWhileSearching => [
            ("Uses the average before the union is complete",
             "연합을 다 찾기 전에 평균을 반영함"),
            ("While the search is still going on, it writes the running average into the grid, or compares neighbours with it.",
             "탐색이 끝나기 전에 그때까지의 평균을 격자에 반영하거나, 그 평균을 이웃과 비교합니다."),
            ("The rest of the search compares changed populations. Writing right after a search is fine; during it, it is not.",
             "남은 탐색이 이미 바뀐 인구를 비교하게 됩니다. 탐색이 끝난 직후에 반영하는 것은 괜찮지만 도중에 반영하면 안 됩니다."),
            ("Work out and write the average only after the queue's loop; check its indentation.",
             "평균을 구하고 반영하는 코드를 큐 반복문 밖으로 빼세요. 들여쓰기도 확인해 보세요."),
        ],
        Mistake::CountsUnions => [
            ("Counts unions instead of days",
             "날수 대신 연합 수를 셈"),
            ("It adds one to the answer for every union.",
             "연합이 하나 생길 때마다 답을 1씩 늘립니다."),
            ("All of a day's unions move together, and that is one day.",
             "같은 날 생긴 연합은 모두 동시에 이동하므로 하루로 세어야 합니다."),
            ("Set a flag when a union forms, and add one after the whole grid has been scanned.",
             "연합이 생기면 표시만 해 두고, 격자를 다 훑은 뒤에 한 번만 더하세요."),
        ],
        Mistake::CountsQuietDay => [
            ("Counts the day on which nobody moved",
             "아무도 이동하지 않은 날까지 셈"),
            ("It also counts the last day, so every answer is one too large.",
             "마지막 날까지 세어서 답이 항상 1 크게 나옵니다."),
            ("The answer is the number of days with movement, and can be 0.",
             "답은 이동이 일어난 날의 수이고, 0일 수도 있습니다."),
            ("Leave the loop before adding to the count, and start the count at 0.",
             "날수를 늘리기 전에 반복문을 빠져나오는지, 0부터 세는지 보세요."),
        ],
        Mistake::StopsAtLoneCountry => [
            ("Stops at a country that is in no union",
             "연합에 못 낀 나라가 있으면 멈춤"),
            ("It ends the run as soon as one search finds no partner.",
             "탐색 하나가 연합을 찾지 못하면 곧바로 전체를 끝냅니다."),
            ("The run ends only when no border opens anywhere.",
             "이동은 격자 어디에서도 국경이 열리지 않을 때에만 끝납니다."),
            ("A lone country should `continue`, not `break`, and must not reset the flag that somebody moved.",
             "혼자인 나라에서는 `break`가 아니라 `continue`를 해야 하고, '이동 있음' 표시를 되돌려서도 안 됩니다."),
        ],
        Mistake::KeepsVisited => [
            ("Never clears the visited marks",
             "방문 표시를 초기화하지 않음"),
            ("It keeps the first day's marks, so on later days the countries look visited already.",
             "첫날의 방문 표시가 그대로 남아서, 다음 날부터는 나라들이 이미 방문한 것으로 보입니다."),
            ("Every day is a new search over the whole grid.",
             "날마다 격자 전체를 처음부터 다시 탐색해야 합니다."),
            ("Create or clear the visited array inside the loop over days.",
             "방문 배열을 날짜 반복문 안에서 새로 만들거나 초기화하세요."),
        ],
        Mistake::SignedDifference => [
            ("Forgets the absolute value",
             "절댓값을 빠뜨림"),
            ("It subtracts one population from the other and tests the signed result.",
             "두 인구를 뺀 값을 부호가 있는 채로 L, R과 비교합니다."),
            ("A border is open from both sides, whichever country is the larger.",
             "국경은 어느 쪽 인구가 더 많든 양쪽에서 똑같이 열립니다."),
            ("Put `abs` round the whole difference.",
             "뺄셈 전체를 `abs`로 감싸세요."),
        ],
        Mistake::RoundsAverage => [
            ("Rounds the average",
             "평균을 반올림함"),
            ("It rounds the average to the nearest whole number.",
             "평균을 가장 가까운 정수로 반올림합니다."),
            ("The fraction is dropped: 3 people in 4 countries make 0 each, not 1.",
             "소수점 아래는 버려야 합니다. 네 나라의 인구 합이 3이면 각각 1명이 아니라 0명입니다."),
            ("Replace `round` with whole-number division: `//` in Python, `Math.floor` in JavaScript.",
             "`round` 대신 정수 나눗셈을 쓰세요. 파이썬은 `//`, 자바스크립트는 `Math.floor`입니다."),
        ],
        Mistake::KeepsFraction => [
            ("Keeps the average's fraction",
             "평균의 소수점을 버리지 않음"),
            ("It stores the average as a real number.",
             "평균을 소수점 아래까지 그대로 저장합니다."),
            ("The fraction must be dropped, and keeping it changes which borders open later.",
             "소수점 아래는 버려야 합니다. 남겨 두면 다음 날 열리는 국경이 달라집니다."),
            ("`/` gives a real number in Python and JavaScript. Use `//` or `Math.floor`.",
             "파이썬과 자바스크립트에서 `/`는 소수점 아래를 버리지 않습니다. `//`나 `Math.floor`를 쓰세요."),
        ],
        Mistake::ExcludesLow => [
            ("Leaves out a difference of exactly L",
             "차이가 정확히 L인 경우를 빠뜨림"),
            ("It opens a border only if the difference is greater than L.",
             "차이가 L보다 클 때만 국경을 엽니다."),
            ("The rule says at least L, so L itself opens a border.",
             "조건은 'L 이상'이므로 차이가 L이어도 국경은 열립니다."),
            ("The test must be `L <= difference`; its opposite is `difference < L`. Check the test at R for the same slip.",
             "조건은 `L <= 차이`여야 하고, 그 반대는 `차이 < L`입니다. R 쪽 조건에도 같은 실수가 없는지 보세요."),
        ],
        Mistake::ExcludesHigh => [
            ("Leaves out a difference of exactly R",
             "차이가 정확히 R인 경우를 빠뜨림"),
            ("It opens a border only if the difference is less than R.",
             "차이가 R보다 작을 때만 국경을 엽니다."),
            ("The rule says at most R, so R itself opens a border.",
             "조건은 'R 이하'이므로 차이가 R이어도 국경은 열립니다."),
            ("The test must be `difference <= R`. Python's `range(L, R)` leaves R out.",
             "조건은 `차이 <= R`이어야 합니다. 파이썬의 `range(L, R)`에는 R이 들어가지 않습니다."),
        ],
        Mistake::TwoDirections => [
            ("Searches in only two directions",
             "두 방향으로만 탐색함"),
            ("It looks at two of a country's four neighbours.",
             "네 이웃 가운데 두 곳만 봅니다."),
            ("A union can bend in any direction, as a J or a U does.",
             "연합은 J자나 U자처럼 어느 방향으로든 꺾일 수 있습니다."),
            ("The search needs all four directions, although the scan goes only right and down.",
             "격자를 훑는 순서와 상관없이 탐색은 네 방향을 모두 봐야 합니다."),
        ],
        Mistake::DiagonalNeighbours => [
            ("Counts diagonal neighbours",
             "대각선도 이웃으로 봄"),
            ("It searches in eight directions.",
             "여덟 방향으로 탐색합니다."),
            ("Countries that meet only at a corner have no border.",
             "꼭짓점만 닿은 두 나라 사이에는 국경이 없습니다."),
            ("The table of directions should have four entries: up, down, left and right.",
             "방향 배열에는 상하좌우 네 개만 있어야 합니다."),
        ],
        Mistake::StartNotMarked => [
            ("Does not mark the search's first country",
             "탐색을 시작한 나라에 방문 표시를 하지 않음"),
            ("It puts the first country into the union without marking it, so a neighbour brings it in a second time.",
             "시작한 나라를 방문 표시 없이 연합에 넣어서, 이웃 나라가 그 나라를 한 번 더 연합에 넣습니다."),
            ("That country then counts twice, in the total and in the size, and pulls the average towards itself.",
             "그 나라가 총인구와 칸 수에 두 번씩 들어가 평균이 그쪽으로 치우칩니다."),
            ("Mark the first country as visited where you put it into the queue, before the loop.",
             "반복문에 들어가기 전, 시작한 나라를 큐에 넣는 자리에서 방문 표시도 하세요."),
        ],
        Mistake::KeepsMembers => [
            ("Does not reset the members or the total between unions",
             "연합마다 목록이나 합계를 초기화하지 않음"),
            ("A search starts with the member list, the total or the size that the search before it left.",
             "앞선 탐색이 남긴 나라 목록이나 합계, 칸 수를 그대로 둔 채 다음 탐색을 시작합니다."),
            ("Each union's average comes from its own countries alone.",
             "연합의 평균은 그 연합에 속한 나라만으로 구해야 합니다."),
            ("Empty the list, and set the total and the size to 0, at the start of every search, not once a day.",
             "하루에 한 번이 아니라 탐색을 시작할 때마다 목록을 비우고 합계와 칸 수를 0으로 되돌리세요."),
        ],
        Mistake::DayLoopOneShort => [
            ("The day loop is one short",
             "날짜 반복이 한 번 모자람"),
            ("It runs at most 2,000 rounds and settles the answer only in a round with no movement. After exactly 2,000 days it prints 0, -1 or nothing.",
             "최대 2,000번만 반복하고, 이동이 없는 날을 만나야 답을 정합니다. 그래서 이동이 정확히 2,000일 동안 이어지면 0이나 -1을 출력하거나 아무것도 출력하지 않습니다."),
            ("The answer can be 2,000, and seeing that the movement has ended takes a 2,001st round.",
             "답은 2,000일 수도 있고, 이동이 끝났다는 것은 2,001번째 반복에서야 알 수 있습니다."),
            ("Drop the bound, and loop until a day on which nobody moves.",
             "횟수 제한을 없애고 아무도 이동하지 않는 날까지 반복하세요."),
        ],
        Mistake::OverwritesLoopVariable => [
            ("Overwrites the scan's loop variable",
             "격자를 훑는 반복 변수를 덮어씀"),
            ("The search, or the writing of its average, reuses the name of the scan's row, so the rest of that row is scanned in another row.",
             "탐색하거나 평균을 기록할 때 바깥 반복문의 행 변수와 같은 이름을 써서, 그 행의 남은 칸을 엉뚱한 행에서 훑습니다."),
            ("Some countries never start a search, so a union can be missed for the day.",
             "탐색을 시작해 보지도 못하는 나라가 생겨 그날의 연합을 놓칠 수 있습니다."),
            ("In Python a loop has no variables of its own. Give those of `x, y = queue.popleft()` and `for x, y in union` other names.",
             "파이썬에서는 반복문 안의 변수가 바깥과 공유됩니다. `x, y = queue.popleft()`나 `for x, y in union`의 변수 이름을 다르게 지으세요."),
        ],
        Mistake::OpensEveryBorder => [
            ("Opens every border",
             "모든 국경을 열어 버림"),
            ("Its search crosses borders whatever the difference is, so the whole grid becomes one union.",
             "인구 차이와 상관없이 국경을 넘어 탐색해서 격자 전체가 연합 하나가 됩니다."),
            ("A border opens only if the difference is from L to R.",
             "국경은 인구 차이가 L 이상 R 이하일 때만 열립니다."),
            ("Write the test as `L <= d && d <= R`, or its opposite as `d < L || d > R`, and go on to a neighbour only if it passes.",
             "조건을 `L <= d && d <= R`(반대는 `d < L || d > R`)로 썼는지, 그 조건을 통과한 이웃으로만 탐색을 이어 가는지 보세요."),
        ],
        Mistake::RecursionLimit => [
            ("Recurses deeper than the language allows",
             "재귀 깊이 제한을 넘음"),
            ("Its recursive search goes past the limit on nested calls, which is 1,000 in Python.",
             "재귀 탐색이 호출 깊이 제한을 넘습니다. 파이썬의 기본 제한은 1,000입니다."),
            ("One union can hold all 2,500 countries, and a depth-first search may visit them in a single chain.",
             "연합 하나에 2,500개 나라가 모두 들어갈 수 있고, 깊이 우선 탐색은 이들을 한 줄로 타고 내려가기도 합니다."),
            ("Add `sys.setrecursionlimit(10000)` at the top, or search with a queue.",
             "맨 위에 `sys.setrecursionlimit(10000)`을 넣거나 큐를 쓰는 BFS로 바꾸세요."),
        ],
        Mistake::QueueExplodes => [
            ("Lets the queue explode",
             "큐가 폭발적으로 커짐"),
            ("It marks a country on leaving the queue, so the country enters once for every shortest path to it.",
             "큐에서 꺼낼 때 방문 표시를 해서, 한 나라가 그곳까지 가는 최단 경로의 수만큼 큐에 들어갑니다."),
            ("In a wide union the paths grow exponentially: a 14×14 block has ten million to its far corner.",
             "넓은 연합에서는 경로 수가 지수적으로 늘어납니다. 14×14만 되어도 반대쪽 끝까지 천만 가지입니다."),
            ("Mark a country when it enters the queue, not when it leaves.",
             "방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요."),
        ],
        Mistake::GridWorkPerUnion => [
            ("Goes over the whole grid for every union",
             "연합마다 격자 전체를 다시 훑음"),
            ("For every search it allocates, copies or scans the whole grid, or all the unions.",
             "탐색할 때마다 격자 크기의 배열을 새로 만들거나, 격자 전체나 모든 연합을 다시 훑습니다."),
            ("A day has up to 2,500 searches, so it costs 2,500 × 2,500 steps where 2,500 would do.",
             "하루에 탐색이 2,500번까지 일어나므로, 2,500번이면 될 일을 2,500 × 2,500번 하게 됩니다."),
            ("Make the visited array once a day, and write the average through the list of the union's members.",
             "방문 배열은 하루에 한 번만 만들고, 평균은 연합에 속한 나라의 목록을 돌면서 반영하세요."),
        ],
    }
}
