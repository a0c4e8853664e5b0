//! Each time that a program looks from one country at another, and what comes of it.

use popmove_syntax::Node;

use super::board::Spot;
use super::calendar::Date;
use super::lookouts::Lookout;
use super::loops::counters;
use super::people::Term;
use crate::probes::Action;
use crate::trace::Event;

pub struct Look<'a> {
    pub lookout: &'a Lookout<'a>,
    /// The round, the statement or the call.
    pub event: Event<'a>,
    /// What it did, without the looks inside it.
    pub steps: Vec<Event<'a>>,
    /// The country in hand, and the one that is looked at.
    pub from: Option<Spot>,
    pub at: Option<Spot>,
    pub test: Option<Test<'a>>,
    /// The step with which it took that one in.
    pub join: Option<Event<'a>>,
    /// The round of the scan over the grid that it lies in.
    pub scan: Option<Event<'a>>,
}

/// The difference of two populations.
#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub event: Event<'a>,
    pub sides: [Term<'a>; 2],
}

impl<'a> Test<'a> {
    pub fn of(event: Event<'a>, date: &Date<'a>) -> Option<Self> {
        let (left, _, right) = event
            .node
            .as_binary()
            .filter(|_| event.is(Action::Subtract))?;
        let side = |node, place| match event.inputs_in(node)[..] {
            [value] if value.number() == event.operands.get(place).copied() => date.term(value),
            _ => None,
        };
        let sides = [side(left, 0)?, side(right, 1)?];
        sides
            .iter()
            .any(|&it| date.is_certain(it))
            .then_some(Self { event, sides })
    }

    pub fn spots(self) -> [Spot; 2] {
        self.sides.map(|it| it.spot)
    }
}

pub fn all<'a>(
    events: impl Iterator<Item = Event<'a>>,
    lookouts: &'a [Lookout<'a>],
    date: &Date<'a>,
) -> Vec<Look<'a>> {
    let (mut looks, mut open): (Vec<Look>, Vec<usize>) = Default::default();
    for event in events {
        while open
            .pop_if(|&mut it| !looks[it].event.contains(event))
            .is_some()
        {}
        let outer = open.last().copied();
        if let Some(it) = outer.filter(|&it| !looks[it].lookout.is_fed_by(event)) {
            looks[it].steps.push(event);
        }
        if let Some(lookout) = lookouts.iter().find(|it| it.begins_with(&event)) {
            let from = outer
                .filter(|_| event.is(Action::Call))
                .and_then(|it| looks[it].own_spot(date));
            let outer = outer.filter(|&it| !looks[it].lookout.only_asks);
            let scan = outer.map_or_else(|| scan_round(event, lookouts, date), |it| looks[it].scan);
            open.push(looks.len());
            looks.push(Look {
                lookout,
                event,
                steps: Vec::new(),
                from,
                at: None,
                test: None,
                join: None,
                scan,
            });
        }
    }
    for look in &mut looks {
        look.read(date, lookouts);
    }
    // A look that ends before it shows the country in hand has that of the one beside it.
    for group in looks.chunk_by_mut(|one, next| {
        one.event.parent() == next.event.parent() && !one.event.is(Action::Call)
    }) {
        let from = group.iter().find_map(|it| it.from);
        group.iter_mut().for_each(|it| it.from = it.from.or(from));
    }
    looks
}

/// The innermost round of a loop that is outside every search.
fn scan_round<'a>(look: Event<'a>, lookouts: &[Lookout<'a>], date: &Date<'a>) -> Option<Event<'a>> {
    let today = Vec::from_iter(
        look.ancestors()
            .take_while(|it| Some(it.node) != date.board.grid.day_loop),
    );
    let is_outside = |outer: &Event| {
        lookouts
            .iter()
            .all(|it| it.node != outer.node && it.search != Some(outer.node))
    };
    today
        .into_iter()
        .rev()
        .take_while(is_outside)
        .filter(|it| it.is(Action::Round))
        .last()
}

/// The country whose indices are the values of these steps. One may be a pair.
fn spot_of(steps: &[Event], date: &Date) -> Option<Spot> {
    let values = Option::<Vec<_>>::from_iter(steps.iter().map(|it| it.value.numbers()))?;
    date.board.spot(&Vec::from_iter(
        values.iter().flat_map(|it| it.iter().copied()),
    ))
}

impl<'a> Look<'a> {
    fn read(&mut self, date: &Date<'a>, lookouts: &[Lookout<'a>]) {
        self.test = self.steps.iter().find_map(|&it| Test::of(it, date));
        let moves = |term: &Term| {
            term.read
                .node
                .as_place()
                .indices
                .iter()
                .any(|it| it.as_binary().is_some())
        };
        let sides = self.test.map(|it| it.sides).map(|[one, other]| {
            if moves(&one) && !moves(&other) {
                [other, one]
            } else {
                [one, other]
            }
        });
        let stepped = || date.board.spot(&self.stepped_read()?.operands);
        let base = self.bases().and_then(|it| spot_of(&it, date));
        let tested = sides.map(|it| it[usize::from(base != Some(it[1].spot))].spot);
        self.at = self.own_spot(date).or_else(stepped).or(tested);
        let other_side =
            sides.and_then(|it| it.iter().map(|it| it.spot).find(|&it| Some(it) != self.at));
        if !self.event.is(Action::Call) {
            self.from = base.or(other_side);
        }
        // A place in a flat queue can look like a country, but what goes there is the neighbour.
        let is_queued = |step: Event| {
            spot_of(&[step], date).is_some_and(|it| Some(it) == self.at)
                && !step.inputs().is_empty()
        };
        let is_own_mark = |step: Event| {
            let spot = date.board.spot(&step.operands);
            spot.is_some() && [self.at, self.from].contains(&spot) && !is_queued(step)
        };
        let spreads = self.lookout.search.is_some();
        let goes_on = |step: &Event<'a>| match step.action {
            Action::Put => !spreads || !self.is_tested(step.variable, date),
            Action::Write => {
                step.writes_an_element()
                    && !(spreads && (is_own_mark(*step) || self.is_tested(step.variable, date)))
            }
            _ => lookouts.iter().any(|it| it.begins_with(step)),
        };
        self.join = self.steps.iter().copied().find(goes_on);
    }

    /// Whether it asks this table or this set about a country.
    fn is_tested(&self, variable: Option<crate::probes::Variable<'a>>, date: &Date<'a>) -> bool {
        self.steps.iter().any(|it| {
            it.is_tested && it.variable == variable && date.board.spot(&it.operands).is_some()
        })
    }

    /// The writes of the variables that hold the neighbour's indices.
    pub fn index_writes(&self) -> Option<Vec<Event<'a>>> {
        let write = |name: &&str| {
            let is_named = |write: &Event| {
                write
                    .variable
                    .into_iter()
                    .chain(write.node.as_assignment().map(|it| it.target))
                    .any(|it| it.text() == *name)
            };
            let is_it = |it: &&Event| it.is(Action::Write) && it.is_whole() && is_named(it);
            let opening = self
                .steps
                .iter()
                .take_while(|it| !it.is(Action::Clause) && !it.is(Action::Call));
            opening
                .filter(is_it)
                .last()
                .or(self.steps.iter().find(is_it))
                .copied()
        };
        self.lookout.indices.iter().map(write).collect()
    }

    fn own_spot(&self, date: &Date<'a>) -> Option<Spot> {
        spot_of(&self.index_writes()?, date)
    }

    /// For each of the neighbour's indices, the read to which a step was added.
    pub fn bases(&self) -> Option<Vec<Event<'a>>> {
        let counters = counters(self.lookout.node);
        let base = |inputs: Vec<Event<'a>>| {
            let is_of_the_look = |it: &Event| {
                it.writer()
                    .is_some_and(|it| self.event.contains(it) && !self.event.is(Action::Call))
            };
            let is_fixed = |it: &Event| {
                !counters.iter().any(|name| it.node.mentions(name.text())) && !is_of_the_look(it)
            };
            let [base] = Vec::from_iter(inputs.into_iter().filter(is_fixed))
                .try_into()
                .ok()?;
            let sum = base.node.parent().and_then(Node::as_binary);
            let is_a_term = sum.is_none_or(|it| ["+", "-"].contains(&it.1))
                && base
                    .node
                    .ancestors()
                    .nth(1)
                    .and_then(Node::as_binary)
                    .is_none();
            is_a_term.then_some(base)
        };
        // In `for v, u in ((y - 1, x), …)` and in `for v, u in around(y, x)` they are read once, before the first round.
        let all = self.lookout.node.as_loop().and_then(|it| Some(it.each?.1));
        let is_asked_for = |it: &Node| {
            it.as_call()
                .is_some_and(|call| it.source().has_function(call.name))
        };
        let listed = all
            .and_then(|it| it.children().first()?.as_list())
            .or(all.filter(is_asked_for).map(Node::arguments));
        if let Some(pair) = listed.filter(|it| it.iter().all(|it| it.names().next().is_some())) {
            let read = |index: &Node| {
                self.event
                    .parent()?
                    .children()
                    .find(|it| it.is(Action::Read) && index.contains(it.node))
            };
            return pair.iter().map(read).collect();
        }
        match self
            .stepped_read()
            .filter(|_| self.lookout.indices.is_empty())
        {
            Some(read) => read
                .node
                .as_place()
                .indices
                .into_iter()
                .map(|it| base(read.inputs_in(it)))
                .collect(),
            None => self
                .index_writes()
                .filter(|it| !it.is_empty())?
                .into_iter()
                .map(|it| base(it.inputs()))
                .collect(),
        }
    }

    /// The first read whose indices are sums, as those of `land[y + 1][x]` are.
    fn stepped_read(&self) -> Option<Event<'a>> {
        let is_stepped = |it: &Event| {
            it.node
                .as_place()
                .indices
                .iter()
                .any(|it| it.as_binary().is_some())
        };
        self.steps
            .iter()
            .copied()
            .find(|it| it.is(Action::Read) && is_stepped(it))
    }

    /// The statement of its own code with which it took the neighbour in.
    pub fn joining(&self) -> Option<Node<'a>> {
        let outward = [self.join?]
            .into_iter()
            .chain(self.join?.ancestors())
            .take_while(|&it| it != self.event);
        let call = outward.filter(|it| it.is(Action::Call)).last();
        Some(call.or(self.join)?.statement().node)
    }

    /// The plain statements round that one. What a member lacks belongs among them.
    pub fn branch(&self) -> Vec<Node<'a>> {
        let Some(statement) = self.joining() else {
            return Vec::new();
        };
        let block = statement.block();
        let own = block
            .split(|it| !it.is_simple() && *it != statement)
            .find(|it| it.contains(&statement));
        own.map_or(vec![statement], Vec::from)
    }

    /// Where a step of a join is most at home: beside another that adds up if it `adds`, or else in the middle.
    pub fn join_site(&self, adds: bool) -> Option<Node<'a>> {
        let branch = self.branch();
        let sibling = branch
            .iter()
            .find(|it| adds && it.expression().is_some_and(Node::accumulates));
        sibling.or(branch.get(branch.len() / 2)).copied()
    }

    pub fn spots(&self) -> Option<[Spot; 2]> {
        Some([self.from?, self.at?])
    }

    /// Its tests up to the join, or all of them.
    pub fn clauses(&self) -> impl DoubleEndedIterator<Item = Event<'a>> {
        let is_before = |it: &Event| self.join.is_none_or(|join| it.place < join.place);
        self.steps
            .iter()
            .copied()
            .filter(|it| it.is(Action::Clause))
            .filter(is_before)
    }

    /// The test that ended it, or the last that it passed.
    pub fn verdict(&self) -> Option<Event<'a>> {
        self.clauses().next_back().map(Event::decider)
    }
}
