FROM python:3.13-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/tablekeeper
COPY requirements.txt ./
RUN /opt/tablekeeper/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY engines engines
COPY render render
RUN /opt/tablekeeper/bin/pip install --no-cache-dir --no-deps . && /opt/tablekeeper/bin/pip check
ARG GAMES=""
RUN [ -z "$GAMES" ] || /opt/tablekeeper/bin/pip install --no-cache-dir --constraint requirements.txt $GAMES

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --no-create-home tablekeeper && install --directory --owner 10001 --mode 700 /data
COPY --from=build /opt/tablekeeper /opt/tablekeeper
ENV PATH=/opt/tablekeeper/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TABLEKEEPER_DATABASE=/data/tablekeeper.db \
    TABLEKEEPER_HEALTH_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['TABLEKEEPER_HEALTH_PORT']), timeout=5); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tablekeeper"]
CMD ["run"]
