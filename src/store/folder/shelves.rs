//! The folders of games, each a set of named files.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;

use super::{Folder, list};
use crate::store::disk::{self, Care};
use crate::store::error::Blame;
use crate::store::vault::{Rack, Shelves};
use crate::store::{Id, Shelf, Stored};

/// A file still unfinished after this long was left by a program that died while writing it.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

impl Folder {
    fn shelf(&self, rack: Rack) -> Stored<PathBuf> {
        Ok(match (rack.shelf, &self.shared_scores, self.destination) {
            (Shelf::Ranked, Some(table), _) => disk::resolve(table).with_extension("replays"),
            (Shelf::Ranked, None, _) => self.path()?.join(Shelf::Replays.name()),
            (Shelf::Outbox, _, Some(destination)) => {
                self.path()?.join(format!("outbox/{destination}"))
            }
            _ => self.home(rack.owner)?.join(rack.name()),
        })
    }

    fn file(&self, rack: Rack, name: &str) -> Stored<PathBuf> {
        Ok(self.shelf(rack)?.join(format!("{name}.toml")))
    }
}

impl Shelves for Folder {
    fn place(&self, rack: Rack, name: &str) -> String {
        self.file(rack, name).map_or(name.into(), |path| path.display().to_string())
    }

    fn names(&self, rack: Rack) -> Stored<Vec<String>> {
        let (Ok(folder), mut names) = (self.shelf(rack), Vec::new()) else { return Ok(Vec::new()) };
        for file in list(&folder)? {
            let age = || fs::metadata(folder.join(&file)).ok()?.modified().ok()?.elapsed().ok();
            if let Some(name) = file.strip_suffix(".toml") {
                names.push(name.to_owned());
            } else if file.starts_with(disk::UNFINISHED) && age() > Some(ABANDONED) {
                _ = fs::remove_file(folder.join(file));
            }
        }
        names.sort_unstable();
        Ok(names)
    }

    fn names_by_age(&self, rack: Rack) -> Stored<Vec<String>> {
        let written =
            |name: &String| fs::metadata(self.file(rack, name).ok()?).ok()?.modified().ok();
        let mut names = self.names(rack)?;
        names.sort_by_cached_key(|name| Reverse(written(name)));
        Ok(names)
    }

    fn has(&self, rack: Rack, name: &str) -> bool {
        self.file(rack, name).is_ok_and(|path| path.exists())
    }

    fn read(&self, rack: Rack, name: &str) -> Stored<String> {
        disk::read(&self.file(rack, name)?)
    }

    fn write(&self, rack: Rack, name: &str, text: &str) -> Stored<()> {
        let path = self.file(rack, name)?;
        if rack.owner.is_some() {
            self.living_home(rack.owner)?;
        }
        let (path, care) = match rack.shelf {
            Shelf::Saves => (disk::resolve(&path), Care::Synced),
            Shelf::Kept | Shelf::Replays | Shelf::Ghosts => (path, Care::Quick),
            Shelf::Outbox | Shelf::Content => (path, Care::Synced),
            Shelf::Ranked => (path, self.scores_care()),
        };
        let folder = disk::folder_of(&path);
        if care == Care::Shared && fs::create_dir(folder).is_ok() {
            disk::share(folder);
        }
        disk::write(&path, text.as_bytes(), care)
    }

    fn remove(&self, rack: Rack, name: &str) -> Stored<()> {
        let path = self.file(rack, name)?;
        fs::remove_file(&path).blame(&path)
    }

    fn days(&self, owner: Option<Id>) -> Stored<BTreeSet<NaiveDate>> {
        Ok(self.read_days(owner)?.0)
    }

    fn add_day(&self, owner: Option<Id>, day: NaiveDate) -> Stored<Option<String>> {
        self.write_day(owner, day)
    }
}
