//! Reading codes as people type them.

use unicode_normalization::UnicodeNormalization;

use super::{COLOURS, Code, Colour, MAX_LENGTH, Rules};

impl Rules {
    /// Reads a code in digits or, with eight symbols or fewer, in colours: names, initials or emoji.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        self.parse_code_from(0, text)
    }

    /// The same, where the digit `first` stands for the lowest symbol.
    pub(super) fn parse_code_from(self, first: u8, text: &str) -> Result<Code, CodeError> {
        let mut symbols = Vec::new();
        for word in words(text) {
            let letters = self.with_initials(&word);
            let strays =
                letters.chars().filter(|&letter| !letter.is_ascii_digit() && colour(letter).is_none());
            // `pink` is a colour that the game lacks, and `RGXY` is initials with a slip.
            let is_a_name = word.len() > 2 && word.chars().all(|letter| letter.is_ascii_alphabetic());
            if self.fits_colours()
                && is_a_name
                && strays.count() > usize::from(word.len() == text.trim().len())
            {
                return Err(self.not_a_colour(word.to_lowercase().chars().take(30).collect()));
            }
            for letter in letters.chars() {
                symbols.push(self.symbol(letter, first)?);
            }
        }
        let (found, length) = (symbols.len(), self.length());
        if found < usize::from(length) {
            return Err(CodeError::TooShort { found, length });
        }
        if found > usize::from(length) {
            return Err(CodeError::TooLong { found, length });
        }
        let times = |symbol| symbols.iter().filter(|&&other| other == symbol).count();
        match symbols.iter().find(|&&symbol| !self.repeats() && times(symbol) > 1) {
            Some(&symbol) => Err(CodeError::Repeated { symbol: symbol + first, times: times(symbol) }),
            None => Ok(Code::from_symbols(symbols)),
        }
    }

    /// A word in which each colour's name has become its initial.
    pub(super) fn with_initials(self, word: &str) -> String {
        let colours = COLOURS.iter().filter(|_| self.fits_colours());
        let names =
            colours.flat_map(|colour| colour.names.iter().map(|name| (name, colour.initial.to_string())));
        names.fold(word.replace('色', ""), |text, (name, initial)| text.replace(name, &initial))
    }

    /// Whether every symbol has a colour.
    pub fn fits_colours(self) -> bool {
        usize::from(self.symbols()) <= COLOURS.len()
    }

    fn symbol(self, character: char, first: u8) -> Result<u8, CodeError> {
        let highest = self.symbols() - 1 + first;
        match (character.to_digit(10).map(|digit| digit as u8), colour(character)) {
            (Some(symbol), _) if (first..=highest).contains(&symbol) => Ok(symbol - first),
            (Some(symbol), _) => Err(CodeError::OutOfRange { symbol, highest }),
            _ if !self.fits_colours() => Err(CodeError::NotASymbol { character }),
            (_, Some(symbol)) if symbol < self.symbols() => Ok(symbol),
            (_, Some(symbol)) => Err(self.not_a_colour(COLOURS[usize::from(symbol)].emoji.into())),
            (None, None) => Err(self.not_a_colour(character.into())),
        }
    }

    fn not_a_colour(self, typed: String) -> CodeError {
        CodeError::NotAColour { typed, colours: self.symbols() }
    }
}

/// The symbol for a colour's initial or emoji.
fn colour(character: char) -> Option<u8> {
    let is_it = |colour: &Colour| colour.initial == character || colour.emoji.starts_with(character);
    COLOURS.iter().position(is_it).map(|index| index as u8)
}

/// Why some text is not a legal code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("too short: a code has {length} symbols, not {found}")]
    TooShort { found: usize, length: u8 },
    #[error("too long: a code has {length} symbols, not {found}")]
    TooLong { found: usize, length: u8 },
    #[error("{character:?} is not a symbol of this game")]
    NotASymbol { character: char },
    #[error("{symbol} is not in this game, whose symbols are 0 to {highest}")]
    OutOfRange { symbol: u8, highest: u8 },
    #[error("{typed:?} is not a colour of this game, which has {}", colour_names(*colours))]
    NotAColour { typed: String, colours: u8 },
    #[error("{symbol} appears {times} times, and these rules allow no repeats")]
    Repeated { symbol: u8, times: usize },
}

fn colour_names(count: u8) -> String {
    COLOURS[..count.into()].iter().map(|colour| colour.names[0].to_lowercase()).collect::<Vec<_>>().join(", ")
}

/// Reads the stored form, which is digits alone.
impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        let digit = |character: char| character.to_digit(10).ok_or(CodeError::NotASymbol { character });
        let digits = text.chars().map(digit).collect::<Result<Vec<u32>, _>>()?;
        match digits.len() {
            found @ ..2 => Err(CodeError::TooShort { found, length: 2 }),
            2..=MAX_LENGTH => Ok(Self::from_symbols(digits.into_iter().map(|digit| digit as u8))),
            found => Err(CodeError::TooLong { found, length: MAX_LENGTH as u8 }),
        }
    }
}

/// The words of a text in upper case and normal width, without the invisible marks that phones add.
pub(super) fn words(text: &str) -> Vec<String> {
    let is_invisible =
        |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}');
    let plain: String = text.nfkc().filter(|&c| !is_invisible(c)).map(|c| c.to_ascii_uppercase()).collect();
    plain.split(is_separator).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || ",、;:=/|>→-−ー&.。()[]\"'`".contains(character)
        || ('\u{2010}'..='\u{2015}').contains(&character)
}
