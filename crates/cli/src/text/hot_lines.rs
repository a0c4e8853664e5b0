//! Where a program's time goes, in the problem's terms, and what to do instead.

use super::causes::Told;
use super::{Count, Grouped, Lang};
use popmove_judge::{Each, HotLine, Waste};

phrases! {
    hot_heading(title: &str) { en: "Where the time goes: {title}", ko: "시간이 드는 곳: {title}" }
    further_hot_heading() { en: "Time also goes here", ko: "그 밖에 시간이 드는 곳" }
    busiest_heading() { en: "The busiest lines", ko: "시간이 가장 많이 드는 줄" }
    nothing_needless() { en: "No needless work was found that takes much of its time.", ko: "시간을 크게 잡아먹는 불필요한 작업은 찾지 못했습니다." }
    is_made_here() { en: "the list is made here", ko: "목록은 여기서 만듭니다" }
    does_the_work() { en: "the work is done here", ko: "실제 작업은 여기서 합니다" }
}

impl Lang {
    /// A line that wastes nothing has no title and no cure.
    pub fn hot_line(self, hot: &HotLine) -> Told {
        let (line, [title, deed, cure]) = (hot.line, self.waste(hot));
        let (side, days, times) = (hot.side, Count::days(hot.days), Count::times(hot.times));
        let (other_line, rounds) = (
            hot.other_line.unwrap_or(line),
            Grouped(hot.rounds.unwrap_or(0)),
        );
        let each = hot.each.map(|it| self.each(it)).unwrap_or_default();
        let input = say!(self, en: "a grid of {side}×{side} that lasts {days:#}", ko: "{days}일 동안 이동하는 {side}×{side} 격자");
        let at_least = match hot.is_whole {
            true => String::new(),
            false => say!(self, en: "at least ", ko: "적어도 "),
        };
        let inner = hot.rounds.map(|_| say!(self, en: ", with {rounds} rounds in all", ko: "(안쪽 반복은 모두 {rounds}번)"));
        let inner = inner.unwrap_or_default();
        let mut fact = match hot.waste {
            Some(Waste::NeedlessDays) => say!(self,
                en: "On one {side}×{side} grid nobody moves after day {days}, and the loop at line {line} goes on to {at_least}day {times}.",
                ko: "어떤 {side}×{side} 격자에서는 {days}일째 이후로는 아무도 이동하지 않는데, {line}번째 줄의 반복문은 {at_least}{times}일째까지 돕니다.",
            ),
            Some(Waste::Revisits) => say!(self,
                en: "Line {line} lets the same country into the search again and again. On {input}, it runs {at_least}{times:#}, and the loop at line {other_line} goes round {rounds} times.",
                ko: "{line}번째 줄이 같은 칸을 몇 번이고 다시 탐색에 넣습니다. {input}에서 이 줄은 {at_least}{times}번 실행되고, {other_line}번째 줄의 반복문은 {rounds}번 돕니다.",
            ),
            Some(_) => say!(self,
                en: "Line {line} {deed}{each}: {at_least}{times:#} on {input}{inner}.",
                ko: "{line}번째 줄에서{each} {deed}. {input}에서는 {at_least}{times}번 실행됩니다{inner}.",
            ),
            None if hot.each.is_none() => say!(self,
                en: "Line {line} runs {at_least}{times:#} on {input}.",
                ko: "{line}번째 줄은 {input}에서 {at_least}{times}번 실행됩니다.",
            ),
            None => say!(self,
                en: "Line {line} runs{each}: {at_least}{times:#} on {input}.",
                ko: "{line}번째 줄은{each} 실행됩니다. {input}에서 {at_least}{times}번입니다.",
            ),
        };
        if let Some(share) = hot.share.filter(|_| hot.waste != Some(Waste::NeedlessDays)) {
            let percent = (100.0 * share).round().clamp(1.0, 99.0);
            fact += &say!(self, en: " On the heavy input, that is about {percent} % of the time.", ko: " 오래 걸리는 입력에서는 실행 시간의 약 {percent}%를 차지합니다.");
        }
        Told { title, fact, cure }
    }

    /// For a list, a page or a script.
    pub fn hot_line_in_full(self, hot: &HotLine) -> String {
        let Told { fact, cure, .. } = self.hot_line(hot);
        format!("{fact} {cure}").trim_end().into()
    }

    /// With a space before it.
    fn each(self, each: Each) -> String {
        match each {
            Each::Day => say!(self, en: " every day", ko: " 날마다"),
            Each::Union => say!(self, en: " for every union", ko: " 연합마다"),
            Each::Search => say!(self, en: " for every search", ko: " 탐색할 때마다"),
            Each::Member => say!(self, en: " for every country that moves", ko: " 이동하는 칸마다"),
            Each::Country => say!(self, en: " for every country", ko: " 칸마다"),
            Each::Border => say!(self, en: " for every border", ko: " 국경마다"),
        }
    }

    /// Its title, what the line does, and the cure.
    #[rustfmt::skip]
    fn waste(self, hot: &HotLine) -> [String; 3] {
        let (lang, is_daily) = (self, hot.each == Some(Each::Day));
        let told = hot.waste.and_then(|waste| match waste {
            Waste::NeedlessDays => told!(lang,
                en: ["It goes on after the last move", "",
                     "Leave the loop on the first day on which nobody moves."],
                ko: ["이동이 끝난 뒤에도 계속 반복함", "",
                     "아무도 이동하지 않은 첫날에 반복문을 빠져나오세요."],
            ),
            Waste::Replays => told!(lang,
                en: ["Each day begins again from the first", "goes through all the earlier days again",
                     "Keep yesterday's grid, and work out only one more day from it."],
                ko: ["첫날부터 거듭 다시 계산함", "첫날부터 모든 날을 다시 계산합니다",
                     "전날의 격자를 남겨 두고 거기서 하루만 더 진행하세요."],
            ),
            Waste::Sweeps => told!(lang,
                en: ["The same pass is repeated too often", "repeats one pass a fixed number of times",
                     "Stop as soon as a pass changes nothing. Better still, find each union with one search, BFS or DFS."],
                ko: ["같은 작업을 너무 많이 되풀이함", "같은 작업을 정해진 횟수만큼 되풀이합니다",
                     "한 바퀴 돌아도 바뀌는 것이 없으면 바로 멈추세요. 연합마다 BFS나 DFS 한 번으로 찾으면 더 좋습니다."],
            ),
            Waste::Revisits => told!(lang,
                en: ["The same country is searched again and again", "",
                     "Mark each country as it goes into the queue, so that it goes in only once."],
                ko: ["같은 칸을 거듭 탐색함", "",
                     "칸을 큐에 넣을 때 바로 방문 표시를 해서 한 번만 들어가게 하세요."],
            ),
            Waste::Backtracks => told!(lang,
                en: ["The search walks every path", "takes a mark away again, so that the search comes back to the same countries",
                     "Leave the marks until the day ends. To find a union, one visit to each country is enough."],
                ko: ["모든 경로를 탐색함", "방문 표시를 도로 지워서 탐색이 같은 칸을 거듭 지나갑니다",
                     "방문 표시는 하루가 끝날 때까지 그대로 두세요. 연합을 찾는 데는 칸마다 한 번만 방문하면 됩니다."],
            ),
            Waste::ByValue => told!(lang,
                en: ["Each call copies its argument", "takes a container by value, so that it is copied",
                     "Take it by reference: put `&` after its type."],
                ko: ["호출할 때마다 인자를 복사함", "값으로 받은 컨테이너를 통째로 복사합니다",
                     "자료형 뒤에 `&`를 붙여 참조로 받으세요."],
            ),
            Waste::Prints => told!(lang,
                en: ["It prints too much", "prints",
                     "Take out the debugging output. Only the answer is needed."],
                ko: ["출력이 너무 많음", "출력합니다",
                     "디버깅용 출력을 지우세요. 답만 출력하면 됩니다."],
            ),
            Waste::Table if is_daily => told!(lang,
                en: ["A large array is made anew every day", "makes or fills a whole array",
                     "Make it no larger than the grid needs, reset only the places that were used, or take it out if nothing reads it."],
                ko: ["큰 배열을 날마다 초기화함", "배열 전체를 새로 만들거나 채웁니다",
                     "배열을 격자에 필요한 크기로 줄이거나, 사용한 자리만 초기화하세요. 읽는 곳이 없는 배열이라면 지워도 됩니다."],
            ),
            Waste::Table => told!(lang,
                en: ["An array is made anew too often", "makes or fills a whole array",
                     "Once a day would do. Do it before the day's first search, and let all its searches share that array."],
                ko: ["배열을 너무 자주 초기화함", "배열 전체를 새로 만들거나 채웁니다",
                     "하루에 한 번이면 됩니다. 그날의 첫 탐색 전에 만들어 두고 모든 탐색이 함께 쓰게 하세요."],
            ),
            Waste::Copy | Waste::GridScan if is_daily => told!(lang,
                en: ["A day's work is too much", "does much work on a whole array",
                     "Keep it to the N×N countries of the grid, or take it out if the answer does not need it."],
                ko: ["날마다 하는 일이 너무 많음", "배열 전체를 놓고 많은 일을 합니다",
                     "격자의 N×N 칸만 다루도록 줄이거나, 답에 필요 없다면 지우세요."],
            ),
            Waste::Copy => told!(lang,
                en: ["Too much is copied", "copies a whole array",
                     "Copy the grid once a day at most, or not at all: a union's average can be written straight into it."],
                ko: ["복사를 너무 많이 함", "배열 전체를 복사합니다",
                     "격자는 많아야 하루에 한 번만 복사하세요. 연합의 평균을 격자에 바로 쓰면 복사하지 않아도 됩니다."],
            ),
            Waste::GridScan => told!(lang,
                en: ["It goes over the whole grid too often", "goes over the whole grid",
                     "Keep a union's members in a list as the search finds them, and go through that alone. Whatever needs the whole grid is enough once a day."],
                ko: ["격자 전체를 너무 자주 훑음", "격자 전체를 훑습니다",
                     "탐색하면서 연합의 칸을 목록에 모아 두고 그 목록만 순회하세요. 격자 전체를 봐야 하는 일은 하루에 한 번이면 됩니다."],
            ),
            Waste::UnionScan => told!(lang,
                en: ["It goes through a union too often", "goes through a whole union",
                     "Go through each union once: keep its total, its size and its marks as you search, and use them afterwards."],
                ko: ["한 연합을 너무 자주 훑음", "연합 전체를 훑습니다",
                     "연합은 한 번만 순회하세요. 탐색하면서 합계, 칸 수, 방문 표시를 남겨 두고 그 값을 쓰면 됩니다."],
            ),
            Waste::LongLoop if hot.each == Some(Each::Search) => told!(lang,
                en: ["A loop begins again for every search", "runs a long loop",
                     "Run it once a day, or let it go on from where it stopped the last time."],
                ko: ["탐색할 때마다 처음부터 다시 반복함", "긴 반복문을 돕니다",
                     "하루에 한 번만 돌게 하거나, 지난번에 멈춘 자리부터 이어서 돌게 하세요."],
            ),
            Waste::LongLoop => told!(lang,
                en: ["A loop goes round too often", "runs a long loop",
                     "A day needs only a few steps for each country. Look things up by row and column in place of searching for them, and keep what has been worked out already."],
                ko: ["반복이 너무 많음", "긴 반복문을 돕니다",
                     "하루에 필요한 일은 칸마다 몇 번뿐입니다. 하나씩 뒤지는 대신 행과 열로 바로 찾고, 이미 구한 값은 저장해 두었다가 쓰세요."],
            ),
            Waste::Lookup => told!(lang,
                en: ["A list is searched item by item", "searches a list item by item",
                     "Keep a table by row and column, or a set. Either answers in one step."],
                ko: ["목록을 하나씩 뒤짐", "목록을 처음부터 하나씩 뒤집니다",
                     "행과 열로 찾는 배열이나 집합을 쓰면 한 번에 알 수 있습니다."],
            ),
            Waste::LinkedList => told!(lang,
                en: ["A linked list is read by index", "walks along a LinkedList to reach one item",
                     "Make it an ArrayList, whose `get` takes one step, or go through it with a for-each loop."],
                ko: ["연결 리스트를 인덱스로 읽음", "원소 하나를 꺼내려고 LinkedList를 차례로 따라갑니다",
                     "`get`이 한 번에 끝나는 ArrayList로 바꾸거나, for-each 문으로 순회하세요."],
            ),
            Waste::Sort => told!(lang,
                en: ["It sorts too often", "sorts",
                     "The order of the countries does not matter here, so nothing needs sorting."],
                ko: ["정렬을 너무 자주 함", "정렬합니다",
                     "이 문제에서는 칸을 보는 순서가 상관없으니 정렬하지 않아도 됩니다."],
            ),
            Waste::Shift => told!(lang,
                en: ["A whole list is shifted", "shifts all the items of a list",
                     "Use a real queue, such as a deque, or go through the list with an index."],
                ko: ["목록 전체를 한 칸씩 옮김", "목록의 원소를 모두 한 칸씩 옮깁니다",
                     "덱(deque) 같은 큐를 쓰거나, 인덱스로 목록을 차례로 읽으세요."],
            ),
            Waste::Hidden => told!(lang,
                en: ["One statement hides much work", "does much hidden work",
                     "See what it goes through, builds or copies. Work that out once and keep it, or take it out if the answer does not need it."],
                ko: ["한 문장에 많은 일이 숨어 있음", "보기보다 훨씬 많은 일을 합니다",
                     "이 문장이 무엇을 훑거나 만들거나 복사하는지 보세요. 한 번만 구해 두고 쓰거나, 답에 필요 없다면 지우세요."],
            ),
        });
        told.unwrap_or_default()
    }
}
