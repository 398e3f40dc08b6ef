-- Everything here is append-only and keyed by content. The marts are views over it.
create schema results;

create table results.versions (
    version integer not null,
    migrated_at timestamp not null
);

create table results.builds (
    build_id varchar not null,
    started_at timestamp not null,
    finished_at timestamp,
    succeeded boolean,
    is_whole boolean,
    variables varchar not null,
    overrides varchar not null
);

create table results.runs (
    run_id varchar not null,
    experiment varchar not null,
    started_at timestamp not null,
    code_version varchar not null,
    build_id varchar not null,
    settings varchar not null,
    models varchar not null
);

create table results.run_steps (
    run_id varchar not null,
    step varchar not null,
    model varchar,
    items bigint not null,
    seconds double not null,
    peak_memory_bytes bigint not null
);

create table results.run_configurations (
    run_id varchar not null,
    configuration_id varchar not null
);

-- Blocks, pieces of prompts and references, each stored once.
create table results.texts (
    text_hash varchar not null,
    text varchar not null
);

-- A snapshot is one task's sampled cases as one build saw them. Results stay tied to it through any later reload.
create table results.cases (
    snapshot_id varchar not null,
    case_id varchar not null,
    source varchar not null,
    subject_id bigint not null,
    encounter_id bigint,
    day_no integer,
    is_synthetic boolean not null
);

create table results.reference_texts (
    snapshot_id varchar not null,
    case_id varchar not null,
    section varchar not null,
    kind varchar not null,
    text_hash varchar not null
);

create table results.labels (
    snapshot_id varchar not null,
    case_id varchar not null,
    condition varchar not null,
    value boolean not null,
    split varchar not null,
    question varchar not null,
    evidence varchar[]
);

create table results.configurations (
    configuration_id varchar not null,
    experiment varchar not null,
    snapshot_id varchar not null,
    task varchar not null,
    model varchar not null,
    approach varchar not null,
    setting varchar not null,
    window_hours integer,
    prior_notes varchar,
    quantization varchar,
    backend varchar,
    model_revision varchar,
    context_tokens integer,
    max_new_tokens integer,
    prompt_style varchar,
    embedder varchar,
    top_k integer,
    chunk_size integer,
    chunk_overlap integer,
    query varchar,
    passage_order varchar
);

-- What each configuration was asked to do.
create table results.assignments (
    configuration_id varchar not null,
    case_id varchar not null,
    input_id varchar not null,
    is_empty boolean not null
);

-- A prompt as planned. Its pieces are text hashes, of which the last is the instruction.
create table results.generations (
    generation_id varchar not null,
    configuration_id varchar not null,
    case_id varchar not null,
    section varchar not null,
    part varchar,
    call_id varchar,
    pieces varchar[] not null,
    shown struct(position integer, start_char integer, end_char integer)[] not null,
    coverage double,
    input_tokens integer not null,
    prompt_tokens integer not null,
    dropped_tokens integer not null
);

create table results.retrievals (
    generation_id varchar not null,
    rank integer not null,
    similarity double not null,
    position integer not null,
    start_char integer not null,
    end_char integer not null,
    text_hash varchar not null
);

-- A model's answer, keyed by prompt, model revision, back end, precision and decoding. Experiments share these.
create table results.calls (
    call_id varchar not null,
    model_key varchar not null,
    run_id varchar not null,
    output varchar not null,
    thinking varchar,
    probability double,
    output_tokens integer not null,
    finished boolean not null
);

create table results.failures (
    call_id varchar not null,
    run_id varchar not null,
    failed_at timestamp not null,
    error varchar not null
);

create table results.outputs (
    output_id varchar not null,
    configuration_id varchar not null,
    case_id varchar not null,
    section varchar not null,
    text varchar not null
);

create table results.predictions (
    configuration_id varchar not null,
    case_id varchar not null,
    condition varchar not null,
    probability double not null
);

create table results.scores (
    output_id varchar not null,
    reference_kind varchar not null,
    encoder varchar not null,
    vocabulary varchar not null,
    rouge_l double,
    bertscore double,
    cui_f1 double,
    change_f1 double,
    copied_share double,
    concepts_kept integer,
    concepts_missed integer,
    concepts_invented integer
);

create table results.groundings (
    output_id varchar not null,
    vocabulary varchar not null,
    marks struct(
        start_char integer, end_char integer, kind varchar, status varchar,
        source_table varchar, source_row_id bigint, hidden_row_id bigint
    )[] not null
);

-- A blinded review: its pairs of outputs, and every answer ever given. A rater's latest answer counts.
create table results.review_pairs (
    review varchar not null,
    pair_no integer not null,
    output_a varchar not null,
    output_b varchar not null
);

create table results.ratings (
    rating_id varchar not null,
    review varchar not null,
    pair_no integer not null,
    rater varchar not null,
    output_id varchar,
    criterion varchar not null,
    rating integer,
    comment varchar,
    rated_at timestamp not null
);
