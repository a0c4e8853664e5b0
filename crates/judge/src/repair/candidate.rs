//! The learner's source after some changes, each of which can be taken back.

use popmove_analysis::cures::Fault;
use popmove_analysis::operators::{self, Change, Kind};
use popmove_syntax::{Edits, Source, Span};

use super::{Faulty, patch};
use crate::report::{FixStep, Patch};

type Splices = Vec<(Span, String)>;

#[derive(Clone)]
pub struct Candidate<'a> {
    original: &'a Source,
    pub text: String,
    /// With each, what takes it back, unless a later change has written over it.
    steps: Vec<(FixStep, Option<Splices>)>,
}

impl<'a> Candidate<'a> {
    pub fn unchanged(original: &'a Source) -> Self {
        Self {
            original,
            text: original.text().into(),
            steps: Vec::new(),
        }
    }

    pub fn source(&self) -> Source {
        Source::new(self.text.clone(), self.original.dialect())
    }

    pub fn steps(&self) -> Vec<FixStep> {
        self.steps.iter().map(|(step, _)| step.clone()).collect()
    }

    pub fn patch(&self, faulty: Faulty) -> Patch {
        patch::of(faulty, &self.text, self.lasting_steps())
    }

    /// Without any two of which one takes the other back.
    fn lasting_steps(&self) -> Vec<FixStep> {
        let (all, mut lasting) = (self.steps(), self.steps());
        lasting.retain(|step| {
            let is_reverse =
                |it: &FixStep| (it.line, &it.old, &it.new) == (step.line, &step.new, &step.old);
            step.old == step.new || !all.iter().any(is_reverse)
        });
        lasting
    }

    /// The same for one that is right. A single change has then removed the first cause, however far from it.
    pub fn complete_patch(&self, faulty: Faulty) -> Patch {
        let mut patch = self.patch(faulty);
        if let [
            FixStep {
                removes: removes @ None,
                ..
            },
        ] = &mut patch.steps[..]
        {
            *removes = faulty.report.causes().first().cloned().map(Fault::Cause);
        }
        patch
    }

    pub fn made(&self) -> usize {
        self.steps.len()
    }

    /// A fault of this source, with the learner's own line numbers.
    pub fn in_learners_lines(&self, fault: &Fault) -> Fault {
        let original = |line| patch::original_line(line, &self.text, self.original.text());
        fault.clone().renumbered(original)
    }

    /// With one more change of its `source`, which is meant to remove a `fault` of that.
    pub fn and(&self, change: &Change, source: &Source, fault: Option<&Fault>) -> Self {
        let mut step = patch::step(change, source, self.original.text());
        step.removes = fault.map(|it| self.in_learners_lines(it));
        let splices = change.edits.splices().into_iter();
        let (mut changed, undoing) =
            self.spliced(&Vec::from_iter(splices.map(|it| (it.0, it.1.into()))));
        changed.steps.push((step, Some(undoing)));
        changed
    }

    /// Whether a change would move or delete what an earlier one has put in place. One change could do both.
    pub fn would_redo(&self, change: &Change) -> bool {
        let carries = |kind| matches!(kind, Kind::Move | Kind::ToDawn | Kind::ToDusk);
        let has_placed = |step: &FixStep| match carries(step.kind) {
            true => step.old == change.old,
            false => step.old.is_empty() && step.new == change.old,
        };
        (carries(change.kind) || change.kind == Kind::Delete)
            && self.steps.iter().any(|(step, _)| has_placed(step))
    }

    /// Its last change has turned out to leave its fault.
    pub fn disown(&mut self) {
        self.steps
            .last_mut()
            .into_iter()
            .for_each(|(step, _)| step.removes = None);
    }

    /// Those with less code changed, or with less code: each change but the last is taken back, and then
    /// each statement that was changed is taken out instead. One that is as right had no need of it.
    pub fn simpler(&self) -> Vec<Self> {
        let earlier = 0..self.steps.len().saturating_sub(1);
        // Only a whole time limit could show that the cure of a hot line is needed.
        let earlier =
            earlier.filter(|&it| !matches!(self.steps[it].0.removes, Some(Fault::HotLine(_))));
        let fewer = earlier.filter_map(|place| Some(self.without(place)?.0));
        let deleted = (0..self.steps.len()).filter_map(|place| self.deleted_instead(place));
        fewer.chain(deleted).collect()
    }

    /// Also gives where the code that it had changed stands again.
    fn without(&self, place: usize) -> Option<(Self, Splices)> {
        let (mut undone, restored) = self.spliced(self.steps[place].1.as_ref()?);
        undone.steps.remove(place);
        Some((undone, restored))
    }

    fn deleted_instead(&self, place: usize) -> Option<Self> {
        use Kind::*;
        let step = &self.steps[place].0;
        let may_be_idle = matches!(
            step.kind,
            Move | ToDawn | ToDusk | Enclose | Operator | Constant | Operand | AddClause
        );
        // A `continue` for a `break` spares work, even if the answers are right without it.
        let spares_work = step.kind == Operator && step.new.trim_end_matches(';') == "continue";
        (may_be_idle && !spares_work).then_some(())?;
        let (undone, restored) = self.without(place)?;
        let (source, (span, _)) = (
            undone.source(),
            restored
                .iter()
                .filter(|it| !it.0.is_empty())
                .min_by_key(|it| !it.1.is_empty())?,
        );
        let mut deleted = undone.and(&operators::deletion(&source, span)?, &source, None);
        let mut last = deleted.steps.pop()?;
        last.0.removes.clone_from(&step.removes);
        deleted.steps.insert(place, last);
        Some(deleted)
    }

    /// The text with `splices`, which are in order, and what takes them back.
    fn spliced(&self, splices: &Splices) -> (Self, Splices) {
        let all = splices
            .iter()
            .map(|(span, text)| Edits::splice(span.clone(), text));
        let edits = all.rev().fold(Edits::default(), |all, one| all.and(&one));
        let plain = Source::new(self.text.clone(), &popmove_syntax::dialect::PLAIN);
        let text = edits.apply(&plain).map(|it| it.text).unwrap_or_default();

        let moved = |at: usize, before: &[(Span, String)]| {
            let (gone, come) = before.iter().fold((0, 0), |sums, it| {
                (sums.0 + it.0.len(), sums.1 + it.1.len())
            });
            at + come - gone
        };
        let follow = |(span, old): &(Span, String)| {
            let before = splices
                .iter()
                .take_while(|it| it.0.end <= span.start)
                .count();
            let is_clear = splices.get(before).is_none_or(|it| span.end <= it.0.start);
            let start = moved(span.start, &splices[..before]);
            is_clear.then(|| (start..start + span.len(), old.clone()))
        };
        let steps = self.steps.iter().map(|(step, undoing)| {
            let undoing = undoing
                .as_ref()
                .and_then(|it| it.iter().map(follow).collect());
            (step.clone(), undoing)
        });
        let undoing = splices.iter().enumerate().map(|(place, (span, new))| {
            let start = moved(span.start, &splices[..place]);
            (start..start + new.len(), self.text[span.clone()].to_owned())
        });
        let (original, steps) = (self.original, steps.collect());
        (
            Self {
                original,
                text,
                steps,
            },
            undoing.collect(),
        )
    }
}

#[test]
fn any_change_can_be_taken_back_or_give_way_to_a_deletion() {
    let original = crate::languages::PYTHON.parse("a = 1\nf(a)\nb = a < 7\nf(b)\n");
    let changed = |from: &Candidate<'_>, text: &str| {
        let source = from.source();
        let all = operators::candidates(&source, &Default::default());
        all.into_iter()
            .find(|it| it.apply(&source) == text)
            .unwrap()
    };
    let mut candidate = Candidate::unchanged(&original);
    for text in [
        "a = 1\nf(a)\nb = a <= 7\nf(b)\n",
        "a = 1\nb = a <= 7\nf(b)\n",
        "a = -1\nb = a <= 7\nf(b)\n",
    ] {
        candidate = candidate.and(&changed(&candidate, text), &candidate.source(), None);
    }
    assert_eq!(
        Vec::from_iter(candidate.steps().iter().map(|it| it.line)),
        [3, 2, 1]
    );
    assert_eq!(
        Vec::from_iter(candidate.simpler().into_iter().map(|it| it.text)),
        [
            "a = -1\nb = a < 7\nf(b)\n",
            "a = -1\nf(a)\nb = a <= 7\nf(b)\n",
            "a = -1\nf(b)\n",
            "b = a <= 7\nf(b)\n"
        ]
    );
    let back = changed(&candidate, "a = 1\nb = a <= 7\nf(b)\n");
    let lasting = candidate
        .and(&back, &candidate.source(), None)
        .lasting_steps();
    assert_eq!(Vec::from_iter(lasting.iter().map(|it| it.line)), [3, 2]);
}

#[test]
fn a_statement_that_has_moved_stays() {
    let original = crate::languages::PYTHON.parse("while a:\n  f(a)\ng(a)\n");
    let moves = |source: &Source, code: &str| {
        let mut all = operators::candidates(source, &Default::default());
        all.retain(|it| it.kind == Kind::Move && it.old == code);
        all.remove(0)
    };
    let moved = Candidate::unchanged(&original).and(&moves(&original, "g(a)"), &original, None);
    assert!(moved.would_redo(&moves(&moved.source(), "g(a)")));
    assert!(!moved.would_redo(&moves(&moved.source(), "f(a)")));
}

#[test]
fn a_guard_that_now_skips_a_round_stays() {
    let original = crate::languages::PYTHON.parse("for a in b:\n  if a: break\n  f(a)\n");
    let mut all = operators::candidates(&original, &Default::default());
    all.retain(|it| it.apply(&original).contains("if a: continue\n  f(a)"));
    let skips = Candidate::unchanged(&original).and(&all[0], &original, None);
    assert!(skips.simpler().is_empty());
}
