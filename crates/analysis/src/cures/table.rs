//! The operators that cure each kind of fault, the one that a tutor would take first in front.

use popmove_syntax::Words;

use super::fault::Fault;
use crate::causes::CauseKind::{self, *};
use crate::profile::Waste;

pub fn operators(fault: &Fault) -> Words {
    Words(match fault {
        Fault::Cause(cause) if cause.is_missing => for_what_is_missing(cause.kind),
        Fault::Cause(cause) => for_a_line(cause.kind),
        Fault::HotLine(line) => line.waste.map_or("", for_waste),
    })
}

fn for_what_is_missing(kind: CauseKind) -> &'static str {
    match kind {
        MarksKept | FlagKept => "move_statement reset_daily reset",
        NotReset => "move_statement reset",
        NotMarked | MarkedLate => "mark move_statement",
        StartNotMarked => "move_statement mark",
        StartsAgain => "leave add_clause",
        MarkNotTested | LeavesGrid | Untested => "other_edge add_clause leave swap sentinel",
        NoExit => "leave",
        NotCounted => "tally divide_by_length move_statement other_value",
        NotAdded => "start_with_a_country tally move_statement",
        DayNotCounted | SameLabel => "tally move_statement",
        MoveNotNoted => "twin note_the_move reset move_statement",
        LocalFlag => "rescope",
        NotFlushed => "flush",
        _ => "repeat move_statement",
    }
}

fn for_a_line(kind: CauseKind) -> &'static str {
    match kind {
        ReadsAgain => "drop_repetition",
        ReadAsText => "convert_input",
        NotAFunction => "uncall",
        TooDeep => "recursion_limit",
        PrintsCharacter => "flush",
        WrongLimit => "swap_the_limits swap other_name",
        Mirrored | StartsElsewhere | WrongArgument => "swap other_country other_name",
        WrongDividend => "uncross swap other_country other_name",
        MarksKept | MarksErased => "to_dawn delete",
        FlagOverwritten => "other_operator to_dawn delete",
        LoneCountryStops => "reverse_the_flag ask_all other_operator to_dawn delete",
        MarksPartlyCleared => "enlarge other_operator other_constant drop_operand reset",
        SharedRows | ShallowCopy => "own_rows",
        LosesItsPlace => "rename rescope",
        NeverLooked => "directions other_constant other_operator other_keyword drop_operand",
        NotANeighbour => "directions row_end other_name other_operator other_constant drop_operand",
        LeavesEarly => "other_keyword delete",
        WrongPair | MarksOther | TestsOtherMark | AddsOther | GoesOnElsewhere | NotListed
        | ReadsIntoOnePlace | WrongDifference => {
            "other_country other_name swap other_member look_up"
        }
        NegativeDifference => "absolute",
        LeavesGrid | OutsideArray => {
            "other_edge test_the_edge split_chain other_operator other_constant drop_operand swap negate drop_clause add_clause brackets sentinel"
        }
        KeptOut | LetIn | NeverStarted | SkipsMember | WrongRows | NotSearchedFrom => {
            "mend_the_band swap_the_limits test_the_edge split_chain other_operator other_constant drop_operand swap negate other_name drop_clause add_clause other_edge brackets sentinel"
        }
        JoinsAgain => "other_name negate other_operator other_country",
        EmptyIf | AddedTwice => "delete",
        MarksOutsider | Unguarded | DividesEarly | WritesEarly | NotPrinted => {
            "move_statement delete"
        }
        NotMarked | MoveNotNoted | WrongFirstCount | NeverBegins => "other_constant",
        MarkedAlready => "initialise other_constant",
        NotAdded | WrongSum | CountRestarts => {
            "other_operator other_name other_country move_statement look_up"
        }
        Overflows | ListIsCopied | LocalFlag => "retype rescope",
        NotCounted => "divide_by_length",
        WrongDivisor => {
            "uncross divide_by_length other_name drop_operand other_member look_up other_value"
        }
        WrongAverage => "round_down other_operator drop_operand other_name",
        NotWritten => "negate sentinel other_operator other_country drop_clause",
        WritesOutsider => "other_country look_up swap other_name other_operator",
        DayLimit => "other_constant drop_clause enclose other_operator",
        Dropped => "test_the_size other_constant other_operator negate drop_clause enclose",
        MoveIgnored | NotesNoMove | GoesOn => {
            "other_constant other_operator negate test_the_size enclose"
        }
        CountsUnions | CountsQuietDay => "to_dusk enclose",
        WrongDayCount => "other_constant drop_operand other_name delete",
        PrintsOther => "print_the_count other_constant drop_operand other_name delete",
        ArrayTooSmall => "one_more enlarge other_name",
        _ => "",
    }
}

fn for_waste(waste: Waste) -> &'static str {
    match waste {
        Waste::NeedlessDays => "stop_when_quiet",
        Waste::Revisits => "mark",
        Waste::ByValue => "retype",
        Waste::Prints | Waste::Backtracks => "take_out",
        Waste::Sort => "take_out move_statement",
        Waste::LinkedList => "make_an_array_list",
        Waste::Replays | Waste::Sweeps => "",
        Waste::Lookup => "make_a_set take_out",
        _ => "take_out to_dawn to_dusk for_unions_only",
    }
}
