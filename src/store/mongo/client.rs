//! Makes the driver's client from a URL, with errors that never show the password.

use std::time::Duration;

use mongodb::error::{Error, ErrorKind};
use mongodb::options::{ClientOptions, ConnectionString, HostInfo, WriteConcern};
use mongodb::{Client, Database};

/// How long the driver looks for a server, unless the URL has `serverSelectionTimeoutMS`.
const SELECTION_TIMEOUT: Duration = Duration::from_secs(3);
/// How long it may take to open one connection, unless the URL has `connectTimeoutMS`.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// The database to use if the URL does not name one.
const DEFAULT_DATABASE: &str = "helo";

const MALFORMED_URL: &str =
    "the URL is not of the form mongodb://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS";

/// A database that has not been contacted yet.
pub struct DatabaseConfig {
    pub database: Database,
    /// The database's URL, without its user, password or options.
    pub address: String,
    /// The name of the replica set that the URL asks for.
    pub replica_set: Option<String>,
    pub selection_timeout: Duration,
    pub connect_timeout: Duration,
}

/// Parses `url`, and looks up the servers of a `mongodb+srv://` name. The error is a message for
/// the user.
pub async fn create(url: &str) -> Result<DatabaseConfig, String> {
    let parsed = ConnectionString::parse(url).map_err(|_| describe_malformed_url(url))?;
    let name = parsed.default_database.clone().unwrap_or(DEFAULT_DATABASE.into());
    // If a password has an unescaped `/`, the rest of it is mistaken for the database's name. That
    // must be refused, or the password would be shown as part of the address.
    if name.contains('@') {
        return Err(MALFORMED_URL.into());
    }

    // The address names the outbox, so it must not change when the servers behind a name do.
    let address = match &parsed.host_info {
        HostInfo::HostIdentifiers(hosts) => {
            let hosts: Vec<_> = hosts.iter().map(ToString::to_string).collect();
            format!("mongodb://{}/{name}", hosts.join(","))
        }
        HostInfo::DnsRecord(host) => format!("mongodb+srv://{host}/{name}"),
        _ => return Err(MALFORMED_URL.into()),
    };

    let describe = |error: Error| format!("{address}: {}", error.kind);
    let mut options = ClientOptions::parse(parsed).await.map_err(describe)?;
    let selection_timeout = *options.server_selection_timeout.get_or_insert(SELECTION_TIMEOUT);
    let connect_timeout = *options.connect_timeout.get_or_insert(CONNECT_TIMEOUT);
    options.write_concern.get_or_insert_with(WriteConcern::majority);

    let replica_set = options.repl_set_name.clone();
    let database = Client::with_options(options).map_err(describe)?.database(&name);
    Ok(DatabaseConfig { database, address, replica_set, selection_timeout, connect_timeout })
}

/// Explains what is wrong with a URL. The driver's message may quote any part of it, so the driver
/// is asked about a copy that has only the scheme and the options.
fn describe_malformed_url(url: &str) -> String {
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    let after_password = rest.rsplit('@').next().unwrap_or_default();
    let safe_copy = match after_password.split_once('?') {
        Some((_, options)) => format!("{scheme}://host.example.com/?{options}"),
        None => format!("{scheme}://host.example.com/"),
    };

    match ConnectionString::parse(safe_copy).map_err(|error| *error.kind) {
        Err(ErrorKind::InvalidArgument { message, .. }) => format!("{MALFORMED_URL}: {message}"),
        _ => format!("{MALFORMED_URL}; in a password, write @ as %40, / as %2F and : as %3A"),
    }
}
