# One revision of a project with its index, built once in CI. The context is the checkout.
ARG DOWSE_IMAGE=dowse
FROM ${DOWSE_IMAGE}
COPY --chown=10001:10001 . /repo
RUN dowse index --store-path /var/lib/dowse/built.db
