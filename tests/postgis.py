"""A PostGIS server of the tests' own, on loopback, in a temporary folder."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg2


class Server:
    def __init__(self, port):
        self.address = f"dbname='postgres' host=127.0.0.1 port={port} user='tests' sslmode=disable"

    def execute(self, sql):
        connection = psycopg2.connect(self.address)
        with connection, connection.cursor() as cursor:
            cursor.execute(sql)
        connection.close()

    def uri(self, table, key, geometry="geom", where=""):
        """Return the source of a QGIS layer."""
        column = f"({geometry})" if geometry else ""
        return f'{self.address} key=\'{key}\' table="public"."{table}" {column} sql={where}'


def _not_as_root(folder):
    """Return a command's prefix and options with which PostgreSQL, which refuses root, will run.

    A user namespace comes first, as `nobody` cannot reach programs in a private folder.
    """
    if os.geteuid():
        return [], {}
    _, _, user, group, *_ = pwd.getpwnam("nobody")
    prefix = ["unshare", "--user", f"--map-user={user}", f"--map-group={group}"]
    if shutil.which("unshare") and not subprocess.run([*prefix, "true"]).returncode:
        return prefix, {}
    os.chown(folder, user, group)
    return [], {"user": user, "group": group, "extra_groups": []}


@contextmanager
def running():
    """Start a server, and stop it afterwards."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="trajsift-postgis-") as folder:
        prefix, owner = _not_as_root(folder)

        def call(program, *arguments):
            command = [*prefix, shutil.which(program), "-D", str(Path(folder, "data")), *arguments]
            subprocess.run(command, check=True, cwd=folder, stdout=subprocess.DEVNULL, **owner)

        call("initdb", "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        settings = f"-p {port} -h 127.0.0.1 -k '' -F -c timezone=America/New_York"
        call("pg_ctl", "-w", "-l", str(Path(folder, "log")), "-o", settings, "start")
        try:
            server = Server(port)
            server.execute("CREATE EXTENSION postgis")
            yield server
        finally:
            call("pg_ctl", "-w", "-m", "immediate", "stop")
