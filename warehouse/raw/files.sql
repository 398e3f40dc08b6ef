-- The files behind each source's raw tables. A table that the download lacks has a row without a path.
create schema if not exists raw;

create table if not exists raw.files (
    source varchar not null,
    table_name varchar not null,
    path varchar,
    bytes bigint,
    checksum varchar,
    row_count bigint not null,
    loaded_at timestamp not null,
    is_synthetic boolean not null
);
