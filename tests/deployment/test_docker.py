"""No container engine is used: the files are read, and the image's commands run natively."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from knowledge.settings import Settings
from ladle.cli.main import build_parser
from rasa_project.training import model_path
from rasa_project.web.server import GRACE_SECONDS
from tests.deployment.image import DOCKER, instruction, instructions
from tests.rasa_project.serving import ROOT


@pytest.fixture(params=["compose.yml", "compose.replicas.yml"])
def compose(request):
    return yaml.safe_load((DOCKER / request.param).read_text())


def test_the_image_serves_the_port_that_is_exposed_checked_and_proxied():
    port = build_parser().parse_args(instruction("CMD")).port
    assert instructions("EXPOSE") == [str(port)]
    assert instruction("HEALTHCHECK")[-1].endswith(f":{port}/health")
    assert f"ladle:{port};" in (DOCKER / "proxy.conf").read_text()
    assert int(instructions("USER")[-1]) != 0


def test_the_build_is_given_every_package_of_the_wheel():
    packages = re.search(r"^packages = (.*)", (ROOT / "pyproject.toml").read_text(), re.MULTILINE)
    given = re.findall(r"^!(.*)", (DOCKER / "Dockerfile.dockerignore").read_text(), re.MULTILINE)
    assert set(yaml.safe_load(packages[1])) < set(given)
    assert all((ROOT / name).exists() for name in given)


def test_one_port_is_published_and_only_on_loopback(compose):
    [port] = (port for each in compose["services"].values() for port in each.get("ports", ()))
    assert port.startswith("${LADLE_LISTEN:-127.0.0.1:")


def test_a_container_keeps_its_data_and_has_time_to_stop(compose):
    ladle = compose["services"]["ladle"]
    home = re.search(r"LADLE_HOME=(\S+)", instructions("ENV")[-1])[1]
    assert f"data:{home}" in ladle["volumes"]
    assert int(ladle["stop_grace_period"].rstrip("s")) > 2 * GRACE_SECONDS
    assert (DOCKER / ladle["build"]["context"] / ladle["build"]["dockerfile"]).exists()
    documented = (ROOT / "docs" / "settings.md").read_text()
    assert [name for name in ladle.get("environment", ()) if f"`{name}`" not in documented] == []


@pytest.mark.slow
def test_the_builds_last_step_fills_the_cache_and_leaves_the_home_empty(tmp_path):
    env = os.environ | {"LADLE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-m", *instruction("RUN")], env=env, cwd=ROOT, check=True)
    assert model_path(Settings.from_environment(env)).exists()
    assert list(tmp_path.iterdir()) == []
