//! Typed requests. Each command and button is a struct, from which its options, its parser and its id follow.

use std::marker::PhantomData;

use super::{Action, GameId, Given, Opt, OptionValue, Phrase, phrase};

/// Declares requests, each with its command's name:
///
/// ```text
/// pub struct Flip = "memory flip" { card: String = Opt::text(20), flips: Option<usize> = Opt::number(0, 99) };
/// ```
///
/// An `Option` or a `bool` may be left out, and any other field is required. What follows `=` narrows what the
/// type allows. `field as "name"` gives an option a name that is no identifier. Ids list the fields in this order.
macro_rules! requests {
    ($(
        $(#[$meta:meta])* pub struct $request:ident = $command:literal
        $({ $($(#[$doc:meta])* $field:ident $(as $name:literal)?: $type:ty $(= $rule:expr)?),* $(,)? })?;
    )*) => {$(
        requests!(@struct $(#[$meta])* $request $({ $($(#[$doc])* pub $field: $type),* })?);

        #[allow(non_upper_case_globals, reason = "each constant stands for the field of its name")]
        impl $request {$($(
            pub const $field: $crate::domain::Field<Self, $type> = $crate::domain::Field::new(
                [$($name,)? stringify!($field)][0],
                [$($rule,)? $crate::domain::Opt::of::<$type>()][0],
            );
        )*)?}

        impl $crate::domain::TypedRequest for $request {
            const NAME: &str = $command;
            const OPTIONS: &[$crate::domain::Opt] = &[$($(Self::$field.option),*)?];

            fn read(_options: &[(String, $crate::domain::Given)]) -> Result<Self, $crate::domain::Phrase> {
                Ok(Self { $($($field: Self::$field.read(_options)?),*)? })
            }

            fn action(self) -> $crate::domain::Action {
                $crate::domain::Action::new($command)$($(.with_field(Self::$field, self.$field))*)?
            }
        }
    )*};
    (@struct $(#[$meta:meta])* $request:ident) => { $(#[$meta])* pub struct $request; };
    (@struct $(#[$meta:meta])* $request:ident $fields:tt) => { $(#[$meta])* pub struct $request $fields };
}

pub(crate) use requests;

/// A struct that `requests!` has declared.
pub trait TypedRequest: Sized + Send + 'static {
    /// As it is typed, without the slash.
    const NAME: &str;
    const OPTIONS: &[Opt];

    /// Takes options that have passed [`Opt::check`], and refuses if a required one is missing.
    fn read(options: &[(String, Given)]) -> Result<Self, Phrase>;

    fn action(self) -> Action;

    /// The action, aimed at a game.
    fn on(self, game: GameId) -> Action {
        self.action().on(game)
    }
}

impl<R: TypedRequest> From<R> for Action {
    fn from(request: R) -> Action {
        request.action()
    }
}

/// A field of type `T` in the request `R`, written `Flip::card`.
pub struct Field<R, T> {
    pub option: Opt,
    types: PhantomData<(R, T)>,
}

impl<R: TypedRequest, T: OptionValue> Field<R, T> {
    pub const fn new(name: &'static str, rule: Opt) -> Self {
        assert!(rule.takes.fits(T::TAKES), "the field's type cannot hold what its option takes");
        Field { option: Opt { name, required: T::REQUIRED, ..rule }, types: PhantomData }
    }

    pub fn read(self, options: &[(String, Given)]) -> Result<T, Phrase> {
        let name = self.option.name;
        let given = options.iter().rfind(|(option, _)| option == name).map(|(_, given)| given);
        T::read(given).ok_or_else(|| phrase!("refuse-option-missing", option = name, command = R::NAME))
    }

    /// The request with no other option, for a menu or a form to fill in this field.
    pub fn blank(self) -> Blank {
        Blank { action: Action::new(R::NAME), option: self.option.name }
    }

    /// The same, with the other options of `request`.
    pub fn blank_in(self, request: R) -> Blank {
        Blank { action: request.action(), ..self.blank() }
    }
}

/// A request with one field left for the player to fill in.
pub struct Blank {
    pub(super) action: Action,
    pub(super) option: &'static str,
}

impl Blank {
    pub fn on(self, game: GameId) -> Blank {
        Blank { action: self.action.on(game), ..self }
    }
}
