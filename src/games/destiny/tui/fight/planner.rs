//! The preparation of a turn: a choice for each of the team, which can change until it is locked in.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::{
    Battle, Choice, MoveKind, Place, Plan, Range, Refusal, Side, TEAM,
};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::stage::Marks;
use crate::tui::canvas::{Canvas, fit};

#[derive(Default)]
pub struct Planner {
    choices: [Option<Choice>; TEAM],
    /// Who is choosing. With `None`, everyone has.
    chooser: Option<usize>,
    deed: usize,
    target: usize,
    /// Whether the deed has been picked, and waits for its target.
    is_aiming: bool,
}

impl Planner {
    pub fn new(battle: &Battle) -> Self {
        let mut planner = Self::default();
        for who in battle.places(Side::Team).filter(|&it| battle.unit(it).held.is_some()) {
            planner.choices[who.index] = Some(Choice::default());
        }
        planner.move_on(battle);
        planner
    }

    pub fn with(plan: Plan) -> Self {
        Self { choices: plan.map(Some), ..Self::default() }
    }

    pub fn chooser(&self) -> Option<Place> {
        self.chooser.map(|it| Side::Team.at(it))
    }

    pub fn is_aiming(&self) -> bool {
        self.is_aiming
    }

    /// The plan, once everyone has a part in it.
    pub fn plan(&self, battle: &Battle) -> Option<Plan> {
        battle
            .places(Side::Team)
            .all(|it| self.choices[it.index].is_some())
            .then(|| self.choices.map(Option::unwrap_or_default))
    }

    fn move_on(&mut self, battle: &Battle) {
        self.turn_to(battle.places(Side::Team).find(|it| self.choices[it.index].is_none()), battle);
    }

    fn turn_to(&mut self, who: Option<Place>, battle: &Battle) {
        let usual = |who: Place| {
            Choice::from(if battle.unit(who).mana > 0 { MoveKind::Basic } else { MoveKind::Charge })
        };
        let choice = who.map(|it| self.choices[it.index].unwrap_or(usual(it))).unwrap_or_default();
        (self.chooser, self.deed, self.target, self.is_aiming) =
            (who.map(|it| it.index), choice.deed as usize, choice.target, false);
    }

    /// Goes to the next of the team, or to the one before.
    pub fn shift_chooser(&mut self, by: isize, battle: &Battle) {
        let count = battle.places(Side::Team).count() as isize;
        let now = self.chooser.map_or(if by > 0 { -1 } else { count }, |it| it as isize);
        self.turn_to(Some(Side::Team.at((now + by).rem_euclid(count) as usize)), battle);
    }

    pub fn shift_deed(&mut self, by: isize) {
        (self.deed, self.is_aiming) =
            ((self.deed as isize + by).rem_euclid(MoveKind::ALL.len() as isize) as usize, false);
    }

    /// `by` is to the right on screen, where the team's line runs the other way.
    pub fn shift_target(&mut self, by: isize, battle: &Battle) {
        if let Some(side) = self.aimed_at(MoveKind::ALL[self.deed], battle) {
            let by = if side == Side::Team { -by } else { by };
            self.target = (self.target as isize + by)
                .rem_euclid(battle.places(side).count() as isize)
                as usize;
        }
    }

    /// The side that a deed has a choice of targets on, if it has.
    fn aimed_at(&self, deed: MoveKind, battle: &Battle) -> Option<Side> {
        let it = deed.of(battle.character(self.chooser()?)).filter(|it| it.range == Range::Any)?;
        Some(if it.effect.heals() { Side::Team } else { Side::Enemy })
            .filter(|&side| battle.places(side).count() > 1)
    }

    fn choice(&self, deed: MoveKind, battle: &Battle) -> Choice {
        Choice {
            deed,
            target: self
                .aimed_at(deed, battle)
                .map_or(0, |side| self.target.min(battle.places(side).count() - 1)),
        }
    }

    /// Makes the choice in hand.
    pub fn choose(&mut self, battle: &Battle) -> Result<(), Refusal> {
        let (Some(who), choice) = (self.chooser(), self.choice(MoveKind::ALL[self.deed], battle))
        else {
            return Ok(());
        };
        battle.targets(who, choice)?;
        self.choices[who.index] = Some(choice);
        self.move_on(battle);
        Ok(())
    }

    /// Picks a deed outright. One that has a choice of targets waits for that.
    pub fn pick(&mut self, deed: MoveKind, battle: &Battle) -> Result<(), Refusal> {
        let (Some(who), was_aiming) =
            (self.chooser(), self.is_aiming && self.deed == deed as usize)
        else {
            return Ok(());
        };
        (self.deed, self.is_aiming) = (deed as usize, false);
        battle.targets(who, deed.into())?;
        self.is_aiming = !was_aiming && self.aimed_at(deed, battle).is_some();
        if self.is_aiming { Ok(()) } else { self.choose(battle) }
    }

    /// A click on somebody: the target of the deed in hand, or else one of the team to choose for.
    pub fn touch(&mut self, who: Place, battle: &Battle) -> Result<(), Refusal> {
        let deed = MoveKind::ALL[self.deed];
        if who.side == Side::Team
            && !(self.is_aiming && self.aimed_at(deed, battle) == Some(Side::Team))
        {
            self.turn_to(Some(who), battle);
            return Ok(());
        }
        let Some(chooser) = self.chooser() else { return Ok(()) };
        if !battle.targets(chooser, Choice { deed, target: who.index })?.contains(&who) {
            return Err(Refusal::OutOfReach);
        }
        self.target = who.index;
        self.choose(battle)
    }

    /// Each target of a deed, with the change in its health to expect.
    fn forecasts(
        &self,
        who: Place,
        deed: MoveKind,
        battle: &Battle,
    ) -> Result<Vec<(Place, String)>, Refusal> {
        let forecast = |it: Place| {
            (
                it,
                format!(
                    "{}{}",
                    if it.side == who.side { '+' } else { '-' },
                    battle.strength(who, deed, it)
                ),
            )
        };
        Ok(battle.targets(who, self.choice(deed, battle))?.into_iter().map(forecast).collect())
    }

    pub fn marks(&self, battle: &Battle) -> Marks {
        let mut marks = Marks { chooser: self.chooser(), ..Marks::default() };
        marks.forecasts = self
            .chooser()
            .and_then(|who| self.forecasts(who, MoveKind::ALL[self.deed], battle).ok())
            .unwrap_or_default();
        for who in battle.places(Side::Team) {
            marks.choices[who.index] = self.choices[who.index]
                .map_or("", |it| words::deed(it.deed, battle.character(who)))
                .into();
        }
        marks
    }

    /// The chooser's six deeds, or else the whole plan. Returns the row of each deed.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, battle: &Battle) -> Vec<(MoveKind, Rect)> {
        let theme = canvas.theme;
        let Some(who) = self.chooser() else {
            let lines = battle.places(Side::Team).map(|who| Line::from(self.part(who, battle)));
            let advice = ["", " Fight to lock it in, or choose again."]
                .map(|it| Line::styled(it, theme.dim));
            area.rows().zip(lines.chain(advice)).for_each(|(row, line)| canvas.text(row, line));
            return Vec::new();
        };
        let (own, rows) =
            (battle.character(who), Vec::from_iter(MoveKind::ALL.into_iter().zip(area.rows())));
        for &(deed, row) in &rows {
            let forecast = self.forecasts(who, deed, battle);
            let (cost, reach) = deed
                .of(own)
                .map(|it| (format!("{}◆", it.cost), words::reach(it)))
                .unwrap_or_default();
            let outlook = match (&forecast, deed) {
                (Err(Refusal::Mana(_)), _) => format!("needs mana; {reach}"),
                (Err(_), _) | (_, MoveKind::Nothing) => String::new(),
                (_, MoveKind::Block) => "less damage, some mana".into(),
                (_, MoveKind::Charge) => format!("+{} mana", own.charge),
                (Ok(targets), _) => format!("{} {reach}", targets.first().map_or("", |it| &it.1)),
            };
            let text = fit(
                &format!(
                    "{} {} {cost:>2} {outlook}",
                    deed as usize + 1,
                    fit(words::deed(deed, own), 16)
                ),
                row.width,
            );
            let style = if deed as usize == self.deed {
                theme.selected
            } else if forecast.is_ok() {
                theme.text
            } else {
                theme.dim
            };
            canvas.text(row, Span::styled(text, style));
        }
        rows
    }

    fn part(&self, who: Place, battle: &Battle) -> String {
        let (own, choice) = (battle.character(who), self.choices[who.index].unwrap_or_default());
        let targets = match battle.targets(who, choice).unwrap_or_default()[..] {
            [] => String::new(),
            [one] => format!(" at {}", battle.character(one).name),
            ref many => format!(" at {} of them", many.len()),
        };
        format!(" {}: {}{targets}", own.name, words::deed(choice.deed, own))
    }
}
