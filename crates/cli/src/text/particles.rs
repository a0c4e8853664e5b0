//! Korean particles after a number, which follow the sound of its last digit.

/// 을 or 를.
pub fn as_object(number: &str) -> String {
    let ends_in_a_vowel = number.ends_with(['2', '4', '5', '9']);
    format!("{number}{}", if ends_in_a_vowel { "를" } else { "을" })
}

/// 으로 or 로.
pub fn as_result(number: &str) -> String {
    format!(
        "{number}{}",
        if number.ends_with(['0', '3', '6']) {
            "으로"
        } else {
            "로"
        }
    )
}

#[test]
fn particles_follow_the_last_digit() {
    assert_eq!(
        ["1", "2", "10", "1.5"].map(as_object),
        ["1을", "2를", "10을", "1.5를"]
    );
    assert_eq!(
        ["1", "2", "10", "3"].map(as_result),
        ["1로", "2로", "10으로", "3으로"]
    );
}
