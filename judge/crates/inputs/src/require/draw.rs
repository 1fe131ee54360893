//! Draws an input that meets the requirements, as near to the recipe's size as mending allows.

use super::Requirement;
use super::mend::mend;
use crate::draw::Drawn;
use crate::draw::random::scramble;
use crate::draw::style::{Recipe, Scale};
use crate::draw::suite::size_for_values;
use crate::model::Model;
use crate::source::{Mistake, quoted};

/// The size up to which an input counts as tiny.
const TINY: u64 = 8;
const TINY_ATTEMPTS: u64 = 24;
/// A large input is tried only after ones with about this many values could be mended. So a requirement that
/// is too hard for it fails early, where failing is cheap.
const RUNGS: [u64; 5] = [25, 100, 1000, 10_000, 100_000];
const ATTEMPTS_PER_RUNG: u64 = 3;
/// Mending a longer input would only use up its steps.
const MOST_BYTES: usize = 2_000_000;

/// `unmended` draws from the model alone.
pub(crate) fn draw(
    model: &Model,
    requirements: &[Requirement],
    recipe: &Recipe,
    unmended: &dyn Fn(&Recipe) -> Result<Drawn, Mistake>,
) -> Result<Drawn, Mistake> {
    let unmended = |scale: Scale, attempt: u64| {
        // Every sixteenth seed draws random values, which leave the most room for mending.
        let seed = match attempt {
            0 => recipe.seed,
            1 => scramble(recipe.seed) / 16 * 16,
            _ => scramble(recipe.seed ^ scramble(attempt)),
        };
        unmended(&Recipe { seed, scale }).map(|drawn| (drawn, seed))
    };
    let mended = |(drawn, seed)| mend(model, requirements, drawn, seed).map_err(|line| unmet(model, line));
    let attempt = |scale: Scale, number: u64| unmended(scale, number).and_then(mended);
    let (rungs, mut reached, mut largest) = (rungs(model, recipe.scale), 0, None);
    for &scale in &rungs {
        let drawn = (0..ATTEMPTS_PER_RUNG).filter_map(|number| unmended(scale, number).ok());
        match drawn
            .take_while(|(drawn, _)| drawn.text.len() <= MOST_BYTES)
            .find_map(|drawn| mended(drawn).ok())
        {
            Some(drawn) => (reached, largest) = (reached + 1, Some(drawn)),
            None => break,
        }
    }
    // A hard requirement may have been met only by chance, in a very short input.
    if reached < rungs.len() {
        let tiny = (0..TINY).filter_map(|number| attempt(Scale::UpTo(TINY), number).ok());
        largest = tiny.chain(largest).max_by_key(|drawn| drawn.text.len());
    }
    let mut outcome = largest.map_or_else(|| attempt(tiny_scale(recipe.scale, 0), 0), Ok);
    for number in 1..TINY_ATTEMPTS {
        outcome = outcome.or_else(|_| attempt(tiny_scale(recipe.scale, number), number));
    }
    outcome
        .map(|drawn| Drawn { falls_short: recipe.scale == Scale::Largest && reached < rungs.len(), ..drawn })
}

fn unmet(model: &Model, line: usize) -> Mistake {
    let written = quoted(model.written(line));
    let cause = text!(
        "no input was found that meets `{written}` together with the other lines; check that it compares numbers with \
         numbers and texts with texts, and that no other line contradicts it",
        "`{written}`와(과) 나머지 줄을 함께 만족하는 입력을 찾지 못했습니다. 수는 수와, 문자열은 문자열과 비교하는지, \
         다른 줄과 모순되지 않는지 확인하세요"
    );
    Mistake { line, cause }
}

/// Mends an input that shrinking has edited. The result depends only on the input.
pub(crate) fn mended(model: &Model, requirements: &[Requirement], drawn: Drawn) -> Option<Drawn> {
    mend(model, requirements, drawn, 0).ok()
}

/// The growing scales that lead up to this one. A tiny scale has none.
fn rungs(model: &Model, scale: Scale) -> Vec<Scale> {
    let wanted = match scale {
        Scale::UpTo(size) if size > TINY => size,
        Scale::Largest => u64::MAX,
        _ => return Vec::new(),
    };
    let sizes = RUNGS.iter().map(|&values| size_for_values(model, values)).filter(|&size| size < wanted);
    let mut rungs: Vec<Scale> = sizes.map(Scale::UpTo).chain([scale]).collect();
    rungs.dedup();
    rungs
}

/// The scale of an attempt at a tiny input. The later attempts go through other sizes.
fn tiny_scale(scale: Scale, attempt: u64) -> Scale {
    match scale {
        Scale::Smallest | Scale::Edge | Scale::Special if attempt == 0 => scale,
        Scale::Smallest => Scale::UpTo(1 + attempt / 2),
        Scale::UpTo(size) if size <= TINY && attempt < 4 => scale,
        Scale::UpTo(size) if size <= TINY && attempt < TINY_ATTEMPTS / 2 => {
            Scale::UpTo(1 + attempt % size.max(1))
        }
        _ => Scale::UpTo(TINY - attempt / 2 % (TINY - 1)),
    }
}
