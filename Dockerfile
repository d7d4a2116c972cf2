FROM python:3.13-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/president \
    && /opt/president/bin/pip install --no-cache-dir "/source[postgresql]" \
    && /opt/president/bin/python -c "import president; assert president.COMPILED"

FROM python:3.13-slim
COPY --from=build /opt/president /opt/president
RUN useradd --system president && install -d -o president /data
USER president
ENV PATH=/opt/president/bin:$PATH PRESIDENT_DATA=/data PRESIDENT_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["president", "serve"]
