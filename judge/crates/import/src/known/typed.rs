//! Finds the known problem that a member means on the command line.

use super::titles::{self, Likeness, Name, without_tags};
use super::writing::fits;
use super::{identified, shown, site_of};
use crate::sites::PastedProblem;
use judge_bank::{Asks, KNOWN, Known};
use judge_base::order::Order;
use judge_base::text::Text;
use judge_study::sites::{BEYOND_BAEKJOON, Identity, Site};
use judge_study::words::{self, plain, title_key};

const MOST_SUGGESTED: usize = 3;
/// From 0 to 1: how alike a title must be to be suggested.
const LEAST_LIKENESS: f64 = 0.5;

/// The problem with this name, address, number or title. The error says what the member may have meant.
pub fn named(typed: &str) -> Result<&'static Known, Text> {
    let typed = typed.trim();
    let mut found = Vec::from_iter(by_name_or_address(typed));
    if found.is_empty() {
        found.extend(KNOWN.iter().filter(|known| known.number.to_string() == typed));
    }
    if found.is_empty() {
        found = by_title(typed, Site::named_in(&plain(typed)), Likeness::Slip);
    }
    match found[..] {
        [only] => Ok(only),
        [] => Err(unknown(typed)),
        _ => Err(text!(
            "several problems are called `{typed}`; use the name in front of the one that you mean:",
            "`{typed}`(이)라는 문제가 여럿입니다. 원하는 문제의 맨 앞 이름을 쓰세요:"
        )
        .above(listed(&found))),
    }
}

/// The problems that fit what has been typed so far into a search box, the likeliest first.
pub fn search(typed: &str) -> Vec<&'static Known> {
    const MOST_FOUND: usize = 12;
    let (typed, key) = (typed.trim(), title_key(typed));
    let fits = |known: &&Known| {
        known.number.to_string().starts_with(typed)
            || (!key.is_empty() && title_key(known.title).contains(&key))
    };
    let mut found = Vec::from_iter(KNOWN.iter().filter(fits));
    found.order_by_key(|known| {
        (title_key(without_tags(known.title)) != key, known.entry.is_none(), known.title.len())
    });
    if found.is_empty() {
        found = named(typed).map_or_else(|_| nearest(typed), |known| vec![known]);
    }
    found.truncate(MOST_FOUND);
    found
}

/// For `swea-1206`, `SWEA 1206` and the address of a problem's page.
fn by_name_or_address(typed: &str) -> Option<&'static Known> {
    identified(&identity_in(typed)?)
}

fn identity_in(typed: &str) -> Option<Identity> {
    match words::words(&plain(typed))[..] {
        [site, number] => Some(Identity::numbered(Site::called(site)?, number.parse().ok()?)),
        _ => Identity::of_address(typed),
    }
}

fn by_title(typed: &str, site: Option<Site>, least: Likeness) -> Vec<&'static Known> {
    let mentions = Name::read(typed).mentions(&|known| site.is_none_or(|site| site == site_of(known)));
    titles::best(mentions)
        .into_iter()
        .filter(|mention| mention.likeness >= least)
        .map(|each| each.known)
        .collect()
}

/// One line for each problem, with its parameters, since those tell problems of one title apart.
pub(crate) fn listed(problems: &[&Known]) -> String {
    let line = |known: &&Known| {
        let function = match &known.asks {
            Asks::Function(names) => format!("  solution({})", names.join(", ")),
            _ => String::new(),
        };
        let untested = text!("  (no tests yet)", "  (아직 테스트 없음)").to_string();
        format!("  {}{function}{}", shown(known), if known.entry.is_none() { &untested } else { "" })
    };
    Vec::from_iter(problems.iter().map(line)).join("\n")
}

fn unknown(typed: &str) -> Text {
    let message = text!(
        "the judge knows no problem `{typed}`. `judge list --bank` shows the ready ones; for any other, paste its page into `judge add NAME --paste`",
        "`{typed}`(이)라는 문제는 알지 못합니다. 바로 쓸 수 있는 문제는 `judge list --bank`로 확인하고, 다른 문제는 그 페이지를 `judge add 이름 --paste`에 붙여 넣으세요"
    );
    let near = nearest(typed);
    if near.is_empty() {
        return message;
    }
    message.above(text!("Did you mean:", "혹시 이 문제인가요?")).above(listed(&near))
}

/// The few problems whose titles are most like this one, the likeliest first.
pub(crate) fn nearest(typed: &str) -> Vec<&'static Known> {
    let key = title_key(typed);
    let likeness = |known: &Known| {
        let title = title_key(without_tags(known.title));
        let is_part = key.chars().count() > 1 && title.contains(&key);
        strsim::normalized_levenshtein(&key, &title) + if is_part { LEAST_LIKENESS } else { 0.0 }
    };
    let mut near: Vec<(f64, &Known)> = KNOWN.iter().map(|known| (likeness(known), known)).collect();
    near.retain(|(likeness, _)| *likeness >= LEAST_LIKENESS);
    near.order_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().take(MOST_SUGGESTED).map(|(_, known)| known).collect()
}

/// What `judge add` was given. A member may call a problem of their own anything, so only clear signs count.
pub(crate) struct Added<'a> {
    pub name: &'a str,
    /// From `--url`, or else from the page.
    pub url: Option<&'a str>,
    pub given: &'a PastedProblem,
    pub is_pasted: bool,
}

impl Added<'_> {
    /// The known problem that is meant, if any.
    pub fn known(&self) -> Option<&'static Known> {
        if let Some(identity) = self.url.and_then(|url| Identity::of_address(url.trim())) {
            return identified(&identity);
        }
        let site = match self.url {
            Some(url) => Some(Site::of_address(url.trim()).unwrap_or(Site::Other)),
            None => self.given.page.site,
        };
        let is_on_site = |known: &&Known| site.is_none_or(|site| site == site_of(known));
        if let Some(known) = by_name_or_address(self.name) {
            return Some(known).filter(is_on_site);
        }
        let by_number = self.name.parse().ok().and_then(|number| {
            let implied = Some(Site::Programmers).filter(|_| number >= BEYOND_BAEKJOON);
            identified(&Identity::numbered(site.or(implied)?, number))
        });
        let mut found = Vec::from_iter(by_number);
        for title in self.given.page.title.as_deref().into_iter().chain([self.name]) {
            // Without a site, `judge add sum` starts the member's own problem, and not SWEA's "Sum".
            let implied = Some(Site::Programmers).filter(|_| !title.is_ascii() && !self.is_pasted);
            if found.is_empty() && site.or(implied).is_some() {
                found = by_title(title, site.or(implied), Likeness::Exact);
            }
        }
        found.retain(|known| self.has_cases_for(known));
        if let [only] = found[..] { Some(only) } else { None }
    }

    fn has_cases_for(&self, known: &Known) -> bool {
        match (&known.asks, &self.given.function) {
            (Asks::Function(_), None) if self.is_pasted => false,
            (Asks::Function(names), Some(pasted)) if names.len() != pasted.signature.parameters.len() => {
                false
            }
            (Asks::Program | Asks::Query, Some(_)) => false,
            _ => self.given.cases.iter().all(|case| fits(known, case)),
        }
    }

    /// Whether the typed name only points at the problem, so that its file should get the usual name.
    pub fn only_points_at(&self, known: &Known) -> bool {
        let is_it = |other: &Known| other.name() == known.name();
        self.name == known.number.to_string()
            || by_name_or_address(self.name).is_some_and(is_it)
            || by_title(self.name, None, Likeness::Exact).into_iter().any(is_it)
    }
}
