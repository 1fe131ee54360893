//! Builds a set of programs. Cargo builds the crates, and the pool builds single files in parallel.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::access::Access;
use super::precompiled::Headers;
use super::request::{Build, Request};
use super::round::Round;
use super::toolchain::{self, Freshness, Toolchains};
use super::{bundle, cargo, single_file};
use crate::events::{Event, OnEvent};
use judge_base::error::Result;
use judge_process::{Pool, Worker};
use judge_study::Study;

/// Builds whatever has changed among these crates and files.
pub fn build_all(
    study: &Study,
    pool: &mut Pool,
    requests: BTreeSet<Request>,
    on_event: OnEvent<'_>,
) -> Result<HashMap<Request, Build>> {
    build_with_tools_of(&study.root, study, pool, requests, on_event)
}

/// The same, with the toolchains and the confinement of the study at `root`.
pub(crate) fn build_with_tools_of(
    root: &Path,
    study: &Study,
    pool: &mut Pool,
    requests: BTreeSet<Request>,
    on_event: OnEvent<'_>,
) -> Result<HashMap<Request, Build>> {
    let (crates, singles): (Vec<Request>, Vec<Request>) =
        requests.into_iter().partition(|request| request.path.is_dir());
    let languages = singles
        .iter()
        .filter_map(|request| study.languages.chosen(&request.path, request.python.as_deref()).ok());
    let mut tools: BTreeSet<&str> = languages.flat_map(|language| language.tools()).collect();
    if !crates.is_empty() {
        tools.insert(toolchain::RUSTC);
    }
    let toolchains = Toolchains::find(root, pool, tools, Freshness::Checked)?;
    let headers = Headers::of(&study.root);
    let access = Access::new(root);
    let round = Round { study, toolchains, access, headers, on_event };

    let (programs, functions): (Vec<Request>, Vec<Request>) =
        crates.into_iter().partition(|request| request.function.is_none());
    let mut builds = cargo::build(&round, pool.first(), &programs)?;
    for request in &functions {
        if let Some(signature) = &request.function {
            builds.insert(
                request.clone(),
                cargo::function_crate::build(&round, pool.first(), request, signature)?,
            );
        }
    }
    builds.extend(build_singles(&round, pool, &singles)?);
    Ok(builds)
}

fn build_singles(round: &Round<'_>, pool: &mut Pool, requests: &[Request]) -> Result<Vec<(Request, Build)>> {
    let new_helpers = bundle::new_helpers(round, requests);
    let bundles = bundle::plan(round, &new_helpers, pool.jobs());

    // A task is a bundle with its requests, or one request. The bundles take longest, so they start first.
    let mut tasks: Vec<(&[bundle::Member<'_>], Vec<&Request>)> = Vec::new();
    for members in &bundles {
        tasks.push((members, members.iter().map(|member| member.job.request).collect()));
    }
    let bundled: HashSet<&Request> = tasks.iter().flat_map(|(_, own)| own).copied().collect();
    round.headers.expect_helpers(new_helpers.len() - bundled.len());
    for request in requests.iter().filter(|request| !bundled.contains(request)) {
        tasks.push((&[], vec![request]));
    }
    let build_one = |worker: &mut Worker, request: &Request| {
        let build = single_file::build(round, worker, request)?;
        (round.on_event)(Event::Built { path: request.path.clone(), total: requests.len() });
        Ok((request.clone(), build))
    };
    let builds = pool.map(&tasks, &|worker, (members, own)| {
        if !members.is_empty() {
            bundle::build(round, worker, members)?;
        }
        own.iter().map(|request| build_one(worker, request)).collect::<Result<Vec<_>>>()
    })?;
    Ok(builds.into_iter().flatten().collect())
}
