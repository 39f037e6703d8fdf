//! Connecting to MongoDB as hosts really set it up: far away, with TLS, and with users.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use mongodb::Client;
use mongodb::bson::{Document, doc};

use crate::support::mongod::{database_url, free_port, start_mongod, start_mongod_with};
use crate::support::{EDGE_WALK, Sandbox};

/// Starts a proxy for the server on `port` that delays everything by `delay` in each direction.
/// Returns the proxy's port.
fn start_slow_proxy(port: u16, delay: Duration) -> u16 {
    let forward = move |mut from: TcpStream, mut to: TcpStream| {
        thread::spawn(move || {
            let mut buffer = vec![0; 64 * 1024];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                thread::sleep(delay);
                _ = to.write_all(&buffer[..length]);
            }
        });
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy_port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let Ok(server) = TcpStream::connect(("127.0.0.1", port)) else { return };
            forward(client.try_clone().unwrap(), server.try_clone().unwrap());
            forward(server, client);
        }
    });
    proxy_port
}

/// Runs a command on the `admin` database.
fn administer(url: &str, command: Document) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let client = Client::with_uri_str(url).await.unwrap();
        client.database("admin").run_command(command).await.unwrap();
    });
}

/// Creates the users `host`, who may do anything, and `backup`, who may only read. Both have the
/// password `secret`.
fn create_users(port: u16) {
    let host = doc! { "createUser": "host", "pwd": "secret", "roles": ["root"] };
    administer(&database_url(port), host);
    let roles = [doc! { "role": "read", "db": "helo" }];
    let backup = doc! { "createUser": "backup", "pwd": "secret", "roles": &roles[..] };
    administer(&url_for("host", port), backup);
}

fn url_for(user: &str, port: u16) -> String {
    format!("mongodb://{user}:secret@127.0.0.1:{port}/helo?authSource=admin")
}

#[test]
fn a_database_that_does_not_answer_gives_a_clear_error_without_the_password() {
    let silent_server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("mongodb://ann:secret@{}/arcade", silent_server.local_addr().unwrap());

    let result = Sandbox::new().shell(&format!("HELO_STORE={url} $HELO"), "");

    result.assert_exit(1, &["127.0.0.1", "/arcade: the database cannot be reached"]);
    assert!(!result.stderr.contains("secret"));
}

#[test]
fn a_name_in_a_srv_url_is_looked_up_and_a_failure_does_not_show_the_password() {
    // A name that ends in `.invalid` never exists.
    let result = Sandbox::new().run("scores --store mongodb+srv://ann:secret@a.helo.invalid", "");

    result.assert_exit(1, &["mongodb+srv://a.helo.invalid/helo", "DNS"]);
    assert!(!result.stderr.contains("secret"));
}

#[test]
#[ignore = "needs mongod"]
fn a_distant_database_can_be_used_and_a_user_who_may_only_read_can_back_it_up() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let _mongod = start_mongod_with(&sandbox, port, "--auth");
    create_users(port);

    let distant_port = start_slow_proxy(port, Duration::from_millis(175));
    let result =
        sandbox.run(&format!("--seed 1 --store {}", url_for("host", distant_port)), EDGE_WALK);
    result.assert_prints("Congratulations");
    assert_eq!(result.stderr, "");

    sandbox.run(&format!("store copy {} backup", url_for("backup", port)), "").assert_success();
    assert_eq!(sandbox.top_5("--data-dir backup", "score"), [82]);

    let wrong_user = sandbox.run(&format!("scores --store {}", url_for("nobody", port)), "");
    wrong_user.assert_exit(1, &["Authentication failed"]);
}

#[test]
#[ignore = "needs mongod"]
fn a_wrong_replica_set_is_named() {
    let sandbox = Sandbox::new();
    let port = free_port();
    let _mongod = start_mongod(&sandbox, port);

    let url = format!("{}/?replicaSet=other&serverSelectionTimeoutMS=500", database_url(port));

    sandbox.run(&format!("scores --store {url}"), "").assert_exit(1, &["replica set other"]);
}

#[test]
#[ignore = "needs mongod and openssl"]
fn a_certificate_from_an_unknown_authority_is_named_and_works_once_it_is_trusted() {
    let sandbox = Sandbox::new();
    let make_certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=helo-test \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
        -keyout key.pem -out certificate.pem && cat key.pem certificate.pem > server.pem";
    sandbox.shell(make_certificate, "").assert_success();
    let port = free_port();
    let flags = "--tlsMode requireTLS --tlsCertificateKeyFile server.pem \
        --tlsCAFile certificate.pem --tlsAllowConnectionsWithoutCertificates";
    let _mongod = start_mongod_with(&sandbox, port, flags);
    let list_scores = format!("scores --store {}/?tls=true", database_url(port));

    sandbox.run(&list_scores, "").assert_exit(1, &["certificate: UnknownIssuer)"]);
    sandbox.run(&format!("{list_scores}&tlsCAFile=certificate.pem"), "").assert_success();
}
