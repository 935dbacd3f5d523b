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


@contextmanager
def running():
    """Start a server, as `nobody` if this is root, which PostgreSQL refuses to be."""
    with tempfile.TemporaryDirectory(prefix="trajsift-postgis-") as folder, socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        owner = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

        def call(program, *arguments):
            command = [shutil.which(program), "-D", str(Path(folder, "data")), *arguments]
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
