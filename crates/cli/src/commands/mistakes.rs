//! `popmove mistakes`

use clap::{ArgMatches, Command};

use crate::prose::Prose;
use crate::text::Lang;
use crate::{Failure, Status, Subcommand, args};
use popmove_cases::Mistake;
use popmove_cases::{Family, Recipe};
use popmove_core::problem::limits::{CONTEST_DAYS, CONTEST_SIZE};
use popmove_core::solve;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(lang: Lang) -> Command {
    let examples = ["mistakes", "mistakes merges-touching-unions"];
    args::command("mistakes", lang.about_mistakes(), &examples, lang).arg(
        args::positional("ID", lang.help_mistake_id(), lang)
            .value_parser(args::choice(Mistake::ALL, Mistake::id)),
    )
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<Status, Failure> {
    let mut prose = Prose::default();
    match matches.get_one("ID") {
        Some(&mistake) => explain(&mut prose, mistake, lang),
        None => list(&mut prose, lang),
    }
    prose.print()?;
    Ok(Status::Done)
}

fn list(prose: &mut Prose, lang: Lang) {
    for (is_logic, heading) in [(true, lang.logic_heading()), (false, lang.slow_heading())] {
        let mistakes = Mistake::ALL
            .iter()
            .filter(|mistake| mistake.is_logic() == is_logic);
        let row =
            |&mistake: &Mistake| [mistake.id(), lang.explanation(mistake).title].map(String::from);
        prose
            .heading(heading)
            .table(&mistakes.map(row).collect::<Vec<_>>());
    }
    prose.blank().paragraph(lang.mistakes_outro());
}

/// What it does, why that is wrong and what to look for.
fn explain_mistake(prose: &mut Prose, mistake: Mistake, lang: Lang) {
    let explanation = lang.explanation(mistake);
    prose
        .heading(lang.what_heading())
        .paragraph(explanation.what);
    prose.heading(lang.why_heading()).paragraph(explanation.why);
    prose
        .heading(lang.check_heading())
        .paragraph(explanation.check);
}

fn explain(prose: &mut Prose, mistake: Mistake, lang: Lang) {
    prose.heading(format!(
        "{}: {}",
        mistake.id(),
        lang.explanation(mistake).title
    ));
    explain_mistake(prose, mistake, lang);
    let model = mistake.models().next();
    let example = model
        .as_ref()
        .and_then(|model| Some((model.counterexamples().next()?, model)));
    let Some((problem, model)) = example else {
        let recipe = match mistake {
            Mistake::RecursionLimit => Recipe::new(Family::Checkerboard, 32),
            Mistake::DayLoopOneShort => Recipe::long_run(CONTEST_DAYS),
            Mistake::QueueExplodes => Recipe::new(Family::Checkerboard, 14),
            _ => Recipe::new(Family::ManyFronts, CONTEST_SIZE),
        };
        prose
            .heading(lang.exposed_heading())
            .verbatim(recipe.to_string());
        return;
    };

    let mistaken = lang.outcome(model.answer(&problem));
    prose
        .heading(lang.smallest_heading())
        .verbatim(problem.to_string())
        .blank();
    prose.paragraph(lang.right_and_mistaken(solve(problem), &mistaken));
    prose.paragraph(lang.see_both_runs());
    prose.verbatim(format!(
        "  popmove explain input.txt --mistake {}",
        mistake.id()
    ));
}
