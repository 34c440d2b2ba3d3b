"""Load `anekarth serve` with one-sentence requests, alone and then beside a slow method's.

    python -m benchmarks.server [--clients 16] [--seconds 5] [--slow pagerank]

It starts its own server on loopback, with the wordnet in ANEKARTH_HOME. The clients share its machine.
"""

import argparse
import asyncio
import itertools
import json
import re
import statistics
import subprocess
import sys
import time

SENTENCES = [
    "उसने गले में सोने का हार पहना।",
    "रनों के लिहाज से यह वनडे इतिहास की सबसे बड़ी हार है।",
    "नदी के तीर पर नाव बँधी थी।",
    "छात्रा ने हर प्रश्न का सही उत्तर दिया और उसे पूरे अंक मिले।",
    "सरकार ने पेट्रोल पर कर बढ़ाया तो आम आदमी का बजट बिगड़ गया।",
]


async def client(port, path, texts, until):
    """Each request's seconds and status. A bare socket leaves the processor to the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    results = []
    for text in itertools.cycle(texts):
        if (start := time.perf_counter()) > until:
            break
        body = json.dumps({"text": text}, ensure_ascii=False).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        answer = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(re.search(rb"content-length: (\d+)", answer)[1]))
        results.append((time.perf_counter() - start, int(answer.split()[1])))
    writer.close()
    return results


async def load(port, clients, seconds, slow=None):
    until = time.perf_counter() + seconds
    quick = [client(port, "/api/tag", SENTENCES, until) for _ in range(clients)]
    beside = [client(port, f"/api/tag?method={slow}", [" ".join(SENTENCES * 5)], until)] if slow else []
    results = await asyncio.gather(*quick, *beside)
    times = [taken for each in results[:clients] for taken, _ in each]
    errors = sum(status != 200 for each in results for _, status in each)
    centiles = statistics.quantiles(times, n=100)
    return (
        f"{len(times) / seconds:,.0f} requests/s, median {centiles[49] * 1000:.0f} ms, "
        f"99th centile {centiles[98] * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms, {errors} errors"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--slow", default="pagerank", help="the slow method")
    options = parser.parse_args()
    command = [sys.executable, "-m", "anekarth", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            port = next(
                (int(found[1]) for line in server.stderr if (found := re.search(r"http://\S+:(\d+)", line))),
                None,
            )
            if port is None:
                sys.exit("`anekarth serve` did not start")
            asyncio.run(load(port, options.clients, 1))
            print("Alone:", asyncio.run(load(port, options.clients, options.seconds)))
            print(
                f"Beside {options.slow}:",
                asyncio.run(load(port, options.clients, options.seconds, options.slow)),
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
