//! Problems in other tools' formats, turned into a [`NewProblem`].

pub mod companion;
mod kattis;
pub mod listener;
mod yaml;

use std::path::Path;

use crate::authoring::problem_text::NewProblem;
use crate::authoring::slug;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::base::{files, names};
use crate::study::{Study, TESTCASES, case_files, parse_number};

pub struct Imported {
    pub problem: NewProblem,
    /// What the member should know was not carried over.
    pub left_out: Vec<Text>,
}

/// Reads whichever format lies at `path`.
pub fn read(study: &Study, path: &Path, name: Option<&str>) -> Result<Imported> {
    let mut path = files::resolve(path)?;
    if path.ends_with(kattis::METADATA) {
        path.pop();
    }
    if path.is_file() {
        if ["zip", "gz", "tgz", "kpp", "7z"].contains(&names::extension(&path).as_str()) {
            bail!(
                "{}: unpack this archive, then import its folder",
                "{}: 압축을 푼 뒤 그 폴더를 가져오세요",
                names::shown(&path)
            );
        }
        let bytes = files::read(&path, companion::SIZE_LIMIT)?;
        return companion::read(study, &bytes, &names::shown(&path), name);
    }
    let folder_name =
        slug(&names::of_file(path.file_name().unwrap_or_default()), |c| c.is_alphanumeric() || c == '_');
    let problem = NewProblem::named(study, name.unwrap_or(&folder_name))?;
    if path.join(kattis::METADATA).exists() {
        kattis::read(study, &path, problem)
    } else {
        folder(&path, problem)
    }
}

fn folder(path: &Path, mut problem: NewProblem) -> Result<Imported> {
    let pairs = case_files::pair_up(path, &files::all_below(path)?)?;
    if pairs.is_empty() {
        bail!(
            "{}: found no .in files and no problem.yaml here; a Competitive Companion or CPH file is imported by its own path",
            "{}: .in 파일도 problem.yaml도 없습니다. Competitive Companion이나 CPH 파일은 그 파일의 경로로 가져오세요",
            names::shown(path)
        );
    }
    for pair in pairs {
        let Some(output) = &pair.output else {
            bail!(
                "{}: this input has no .out or .ans file beside it",
                "{}: 이 입력에 짝이 되는 .out이나 .ans 파일이 없습니다",
                names::shown(&pair.input)
            );
        };
        add_case_files(&mut problem, path, &pair.name, [&pair.input, output])?;
    }
    problem.set("time_limit", "2s");
    problem.set("memory_limit", "256MB");
    let limits = text!(
        "a folder of cases states no limits; the problem file has the defaults, 2 s and 256 MB",
        "케이스 폴더에는 제한 정보가 없어 문제 파일에 기본값(2 s, 256 MB)을 적었습니다"
    );
    Ok(Imported { problem, left_out: vec![limits] })
}

fn add_case_files(problem: &mut NewProblem, package: &Path, name: &str, sources: [&Path; 2]) -> Result<()> {
    for (source, ending) in sources.into_iter().zip(["in", "out"]) {
        require_in_package(package, source)?;
        problem.files.copy(format!("{TESTCASES}/{}/{name}.{ending}", problem.name), source);
    }
    Ok(())
}

/// A link in a downloaded package must not bring the member's own files into a pull request.
fn require_in_package(package: &Path, file: &Path) -> Result<()> {
    if !files::resolve(file)?.starts_with(package) {
        bail!(
            "{} is a link to a file outside the imported folder",
            "{}은(는) 가져올 폴더 밖의 파일을 가리키는 링크입니다",
            names::shown(file)
        );
    }
    Ok(())
}

/// A limit in the problem file's form, from a format in which a bare number has this unit.
fn with_unit(value: String, unit: &str) -> String {
    if parse_number(&value).is_ok() { value + unit } else { value }
}

fn cannot_judge(what: Text) -> Error {
    text!(
        "nothing was imported, because the judge would give wrong verdicts: {what}",
        "채점 결과가 틀릴 수 있어 아무것도 가져오지 않았습니다: {what}"
    )
    .into()
}
