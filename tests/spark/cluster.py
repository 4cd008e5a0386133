"""A standalone Spark cluster on loopback: a master and two workers, with an executor each."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pyspark

SPARK_HOME = Path(pyspark.__file__).parent


def wait_until(condition, what, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.1)
    return found


class Cluster:
    def __init__(self, folder):
        self.folder, self.daemons = folder, []
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"spark://127.0.0.1:{self.port}"
        (folder / "conf").mkdir(parents=True)
        (folder / "conf/spark-defaults.conf").write_text(f"""
            spark.master {self.url}
            spark.master.rest.enabled false
            spark.ui.enabled false
            spark.ui.showConsoleProgress false
            spark.driver.host 127.0.0.1
            spark.executor.cores 1
            spark.scheduler.minRegisteredResourcesRatio 1
            spark.sql.shuffle.partitions 4
            spark.sql.warehouse.dir {folder}/warehouse
            spark.cores.max 2""")
        os.environ.update(SPARK_HOME=str(SPARK_HOME), SPARK_CONF_DIR=str(folder / "conf"),
                          SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="127.0.0.1",
                          SPARK_LOCAL_DIRS=str(folder / "local"), PYSPARK_PYTHON=sys.executable)

    def start(self):
        self.launch("master", "master.Master", "ALIVE", "--port", str(self.port))
        for name in ("one", "two"):
            self.launch(name, "worker.Worker", "Successfully registered", "--cores", "1",
                        "--memory", "1g", "--work-dir", self.folder / name, self.url)

    def launch(self, name, daemon, sign_of_life, *arguments):
        log = self.folder / f"{name}.log"
        # Without the package on their path, the executors must get it from the job.
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        with log.open("wb") as out:
            self.daemons.append(subprocess.Popen(
                [SPARK_HOME / "bin/spark-class", f"org.apache.spark.deploy.{daemon}",
                 "--host", "127.0.0.1", "--webui-port", "0", *arguments],
                stdout=out, stderr=out, env=environment, start_new_session=True))
        wait_until(lambda: sign_of_life in log.read_text(), f"{name} did not start")

    def executor_above(self, process):
        """The executor of this cluster that a process descends from."""
        while process > 1:
            parent = int(Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()[1])
            if parent in (daemon.pid for daemon in self.daemons):
                return process
            process = parent
        raise LookupError("the process is not one of this cluster's")

    def stop(self):
        for daemon in reversed(self.daemons):
            os.killpg(daemon.pid, signal.SIGKILL)
            daemon.wait()
