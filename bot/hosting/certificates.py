"""Whether Python can verify Discord's certificate, and what to do if not."""

import ssl
import sys
from pathlib import Path

import aiohttp

from bot.hosting.findings import Finding, Verdict

_OUT_OF_DATE = 9, 10
"""OpenSSL's codes for a certificate that is not valid yet, or no longer."""


def certificates() -> Finding:
    folder = ssl.get_default_verify_paths().capath
    # Those in the folder are loaded only when one is needed.
    if ssl.create_default_context().get_ca_certs() or (folder and any(Path(folder).iterdir())):
        return Verdict.OK, "Certificates: Python has authorities to verify Discord's with."
    return Verdict.WARNING, f"Certificates: Python has no authorities to verify Discord's with. {_remedy()}"


def explain(error: aiohttp.ClientConnectorCertificateError) -> str:
    cause = error.certificate_error
    clock = "Check this machine's date and time. If they are right: "
    first = clock if getattr(cause, "verify_code", None) in _OUT_OF_DATE else ""
    return (
        f"Discord's certificate could not be verified ({getattr(cause, 'verify_message', 'no reason given')}).\n"
        f"{first}{_remedy()}\n"
        "If a proxy or a virus scanner opens HTTPS here, set SSL_CERT_FILE in the environment to its certificate."
    )


def _remedy() -> str:
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    remedies = {
        "darwin": f'With Python from python.org, run "/Applications/Python {version}/Install Certificates.command".',
        "win32": "Open https://discord.com once in Edge, so that Windows fetches the certificate's authority.",
    }
    return remedies.get(sys.platform, "Install or update the system's ca-certificates package.")
