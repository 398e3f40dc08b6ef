create schema results;

create table results.versions (
    version integer not null,
    migrated_at timestamp not null
);
