"""A private network: hosts in Linux network namespaces, joined by a bridge that has a namespace too.

Each namespace lives only as long as a process that waits on a pipe of ours, so nothing is left behind.
"""

import shutil
import subprocess


def why_not():
    """The reason why no private network can be built here, or None."""
    if missing := [tool for tool in ("unshare", "nsenter", "ip", "nft") if shutil.which(tool) is None]:
        return f"network namespaces need Linux with {', '.join(missing)}"
    probe = "ip link add name probe type bridge && nft add table inet probe"
    tried = subprocess.run(["unshare", "--net", "sh", "-c", probe], capture_output=True, text=True)
    return f"no network namespace can be made: {tried.stderr.strip()}" if tried.returncode else None


class Host:
    def __init__(self):
        command = ["unshare", "--net", "sh", "-c", "echo made; exec cat"]
        self._holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._holder.stdout.readline() == b"made\n"
        self.pid = self._holder.pid
        self.prefix = ["nsenter", "--target", str(self.pid), "--net"]
        self.ip("link set lo up")

    def ip(self, *commands):
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def filter_incoming(self, *rules):
        """Replaces the host's firewall. With no rules everything passes."""
        chain = "\n".join(["type filter hook input priority 0", *rules])
        script = f"flush ruleset\ntable inet wall {{\nchain incoming {{\n{chain}\n}}\n}}\n"
        subprocess.run([*self.prefix, "nft", "-f", "-"], input=script, text=True, check=True)

    def add_dead_end(self, name, address):
        self.ip(
            f"link add name {name} type veth peer name {name}-end",
            f"address add {address}/24 dev {name}",
            f"link set {name} up",
            f"link set {name}-end up",
        )

    def move_to(self, address):
        self.ip("address flush dev wifi", f"address add {address}/24 dev wifi")

    def close(self):
        self._holder.communicate()


class Yard:
    def __init__(self):
        self._switch = Host()
        self._hosts = [self._switch]
        self._switch.ip("link add name switch type bridge mcast_snooping 0", "link set switch up")

    def host(self, address):
        host, port = Host(), f"port{len(self._hosts)}"
        self._hosts.append(host)
        self._switch.ip(
            f"link add name {port} type veth peer name wifi netns {host.pid}",
            f"link set {port} master switch up",
        )
        host.ip(f"address add {address}/24 dev wifi", "link set wifi up")
        return host

    def close(self):
        for host in self._hosts:
            host.close()
