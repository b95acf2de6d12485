//! What callers in British halls say for each of the 90 balls. They are rhymes and puns, and do not translate.

use crate::games::bingo::format::Ball;

#[rustfmt::skip]
const NICKNAMES: [&str; 90] = [
    "Kelly's eye", "One little duck", "Cup of tea", "Knock at the door", "Man alive",
    "Half a dozen", "Lucky seven", "Garden gate", "Doctor's orders", "Downing Street",
    "Legs eleven", "One dozen", "Unlucky for some", "Valentine's Day", "Young and keen",
    "Sweet sixteen", "Dancing queen", "Coming of age", "Goodbye teens", "One score",
    "Key of the door", "Two little ducks", "Thee and me", "Two dozen", "Duck and dive",
    "Pick and mix", "Gateway to heaven", "In a state", "Rise and shine", "Burlington Bertie",
    "Get up and run", "Buckle my shoe", "All the threes", "Ask for more", "Jump and jive",
    "Three dozen", "More than eleven", "Christmas cake", "The thirty-nine steps", "Life begins",
    "Time for fun", "Winnie the Pooh", "Down on your knees", "Droopy drawers", "Halfway there",
    "Up to tricks", "Four and seven", "Four dozen", "PC forty-nine", "Half a century",
    "Tweak of the thumb", "Deck of cards", "Stuck in the tree", "Clean the floor", "Snakes alive",
    "Was she worth it?", "Heinz varieties", "Make them wait", "Brighton line", "Five dozen",
    "Baker's bun", "Tickety-boo", "Tickle me", "Red raw", "Old age pension",
    "Clickety click", "Made in heaven", "Saving grace", "Either way up", "Three score and ten",
    "Bang on the drum", "Six dozen", "Queen bee", "Hit the floor", "Strive and strive",
    "Trombones", "Sunset Strip", "Heaven's gate", "One more time", "Eight and blank",
    "Stop and run", "Straight on through", "Time for tea", "Seven dozen", "Staying alive",
    "Between the sticks", "Torquay in Devon", "Two fat ladies", "Nearly there", "Top of the shop",
];

pub fn of(ball: Ball) -> Option<&'static str> {
    NICKNAMES.get(usize::from(ball).checked_sub(1)?).copied()
}
