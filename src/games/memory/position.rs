//! Memory as a game of counts: which flips there are, and what each may lead to.
//!
//! Every legal flip is here, the foolish ones too. So a plan that is best over these is best outright, and a
//! review can price any flip that a person makes.

/// A table just before a flip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Counts the card that is up as seen.
    pub stock: Stock,
    pub up: Option<Up>,
}

/// The pairs still on the table, by how many of their two cards have been seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stock {
    pub hidden: usize,
    pub singles: usize,
    pub known: usize,
}

/// The first card of a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Up {
    /// Its partner has been seen.
    pub paired: bool,
    /// It had not been seen before this turn.
    pub fresh: bool,
}

/// The flips that differ in more than their place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardKind {
    /// The partner of the card that is up.
    Partner,
    /// A card of some other pair that has been seen whole.
    Paired,
    Unseen,
    /// A seen card whose partner has not been seen.
    Single,
}

/// Where a flip leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    SecondFlip(Position),
    End(End),
}

/// How a turn ended, and what it left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Match(Stock),
    Miss(Stock),
    /// A miss that showed nothing new.
    Pass(Stock),
}

impl Position {
    pub fn start(stock: Stock) -> Self {
        Self { stock, up: None }
    }

    /// The kinds of flip on offer, the most natural first.
    pub fn kinds(self) -> impl Iterator<Item = CardKind> {
        let Self { stock, up } = self;
        let up_paired = up.is_some_and(|up| up.paired);
        let up_single = up.is_some_and(|up| !up.paired);
        [
            (CardKind::Partner, up_paired),
            (CardKind::Paired, stock.known > usize::from(up_paired)),
            (CardKind::Unseen, stock.unseen() > 0),
            (CardKind::Single, stock.singles > usize::from(up_single)),
        ]
        .into_iter()
        .filter_map(|(kind, offered)| offered.then_some(kind))
    }

    /// Everything that a flip of this kind can lead to, with its probability.
    pub fn outcomes(self, kind: CardKind) -> Vec<(f64, Next)> {
        let stock = self.stock;
        let second = |stock, paired, fresh| Next::SecondFlip(Self { stock, up: Some(Up { paired, fresh }) });
        if kind != CardKind::Unseen {
            let next = match self.up {
                None => second(stock, kind == CardKind::Paired, false),
                Some(_) if kind == CardKind::Partner => Next::End(End::Match(stock.after_taking())),
                Some(Up { fresh: true, .. }) => Next::End(End::Miss(stock)),
                Some(Up { fresh: false, .. }) => Next::End(End::Pass(stock)),
            };
            return vec![(1.0, next)];
        }

        let chance = |cards: usize| cards as f64 / stock.unseen() as f64;
        let turning = |stock, paired| match self.up {
            None => second(stock, paired, true),
            Some(_) => Next::End(End::Miss(stock)),
        };
        let matching = usize::from(self.up.is_some_and(|up| !up.paired));
        let mut outcomes = Vec::with_capacity(3);
        if matching > 0 {
            outcomes.push((chance(1), Next::End(End::Match(stock.after_partner().after_taking()))));
        }
        if stock.singles > matching {
            outcomes.push((chance(stock.singles - matching), turning(stock.after_partner(), true)));
        }
        if stock.hidden > 0 {
            outcomes.push((chance(2 * stock.hidden), turning(stock.after_new_face(), false)));
        }
        outcomes
    }

    /// The entropy of the face that a flip of this kind shows.
    pub fn bits(self, kind: CardKind) -> f64 {
        if kind != CardKind::Unseen {
            return 0.0;
        }
        // A single's face is on one unseen card, and a hidden pair's on two.
        let unseen = self.stock.unseen() as f64;
        unseen.log2() - 2.0 * self.stock.hidden as f64 / unseen
    }
}

impl Stock {
    #[cfg(test)]
    pub fn fresh(pairs: usize) -> Self {
        Self { hidden: pairs, singles: 0, known: 0 }
    }

    /// Every stock of up to `pairs` pairs, each after all those that it can lead to.
    pub fn all(pairs: usize) -> impl Iterator<Item = Self> {
        (0..=pairs).flat_map(|pairs| {
            (0..=pairs).flat_map(move |hidden| {
                let seen = pairs - hidden;
                (0..=seen).map(move |singles| Self { hidden, singles, known: seen - singles })
            })
        })
    }

    pub fn pairs(self) -> usize {
        self.hidden + self.singles + self.known
    }

    /// Cards that have never been turned up.
    pub fn unseen(self) -> usize {
        2 * self.hidden + self.singles
    }

    /// Whether two seen cards differ, so that a turn can show nothing new.
    pub fn allows_pass(self) -> bool {
        self.singles + self.known >= 2
    }

    fn after_new_face(self) -> Self {
        Self { hidden: self.hidden - 1, singles: self.singles + 1, ..self }
    }

    fn after_partner(self) -> Self {
        Self { singles: self.singles - 1, known: self.known + 1, ..self }
    }

    fn after_taking(self) -> Self {
        Self { known: self.known - 1, ..self }
    }
}
