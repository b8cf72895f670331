# The console and the HTTP API. See docs/serving.md.
FROM python:3.11-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends default-jre-headless && rm -rf /var/lib/apt/lists/*

# To read photos too: --build-arg EXTRAS=manuals,serve,photos,local
ARG EXTRAS=manuals,serve
COPY . /source
RUN pip install --no-cache-dir "/source[${EXTRAS}]" && rm -rf /source

# The workspace, the day's ledger and the caches are all under the home folder.
RUN useradd --create-home --home-dir /data planvet
USER planvet
WORKDIR /data
VOLUME /data

ENV PORT=8000
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:%s/health' % os.environ['PORT'])"]
ENTRYPOINT ["planvet", "serve", "--host", "0.0.0.0"]
