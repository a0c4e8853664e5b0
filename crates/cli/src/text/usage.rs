//! A command line that cannot be understood.

phrases! {
    no_such_command(name: &str) {
        en: "there is no command or file named '{name}'",
        ko: "'{name}': 그런 명령이나 파일이 없습니다",
    }
    unexpected_argument(argument: &str) {
        en: "'{argument}' is not expected here",
        ko: "'{argument}': 여기에 쓸 수 없는 인자입니다",
    }
    missing_argument(argument: &str) { en: "{argument} is missing", ko: "빠진 인자가 있습니다: {argument}" }
    missing_value(argument: &str) { en: "{argument} needs a value", ko: "{argument}에 값이 빠졌습니다" }
    invalid_value(value: &str, argument: &str) {
        en: "'{value}' is not a valid value for {argument}",
        ko: "'{value}': {argument}에 쓸 수 없는 값입니다",
    }
    repeated_argument(argument: &str) {
        en: "{argument} can be given only once",
        ko: "{argument}: 한 번만 쓸 수 있습니다",
    }
    conflicting_arguments(one: &str, other: &str) {
        en: "{one} cannot be used with {other}",
        ko: "함께 쓸 수 없는 인자입니다: {one}, {other}",
    }
    bad_usage() { en: "the command line is not valid", ko: "명령을 알아들을 수 없습니다" }
    possible_values(values: &str) { en: "Possible values: {values}", ko: "쓸 수 있는 값: {values}" }
    did_you_mean(name: &str) { en: "Did you mean: {name}", ko: "혹시 `{name}` 아닌가요?" }
    whole_number_between(least: u64, most: u64) {
        en: "It must be a whole number from {least} to {most}.",
        ko: "{least} 이상 {most} 이하의 정수여야 합니다.",
    }
    see_help(command: &str) { en: "For more, run: {command} --help", ko: "자세한 사용법: {command} --help" }
}
