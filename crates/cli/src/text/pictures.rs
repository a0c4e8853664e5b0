//! The captions in pictures. The built-in font holds exactly the characters of this file.

use super::{Count, Grouped};

phrases! {
    picture_day(day: Grouped) { en: "Day {day}", ko: "{day}일째" }
    picture_unions(unions: Count) { en: "{unions:#}", ko: "연합 {unions}개" }
    picture_averages() { en: "people have moved", ko: "인구 이동 후" }
    picture_end() { en: "The end", ko: "끝" }
    picture_answer(days: Count) { en: "answer: {days:#}", ko: "답: {days}일" }
    picture_closed() { en: "No border opens", ko: "열리는 국경이 없습니다" }
    picture_more(unions: usize) { en: "and {unions} more", ko: "그 밖에 {unions}개" }
    picture_population() { en: "Population", ko: "인구" }
    picture_union() { en: "Union", ko: "연합" }
    picture_sampled(shown: usize, days: Grouped) {
        en: "Sampled: {shown} of {days} days",
        ko: "{days}일 가운데 {shown}일만 뽑아 그렸습니다",
    }
    picture_rounding() { en: "Averages are rounded down", ko: "평균의 소수점 아래는 버립니다" }
}
