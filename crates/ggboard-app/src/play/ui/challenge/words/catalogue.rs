//! The name of each sentence.

ggboard_app::catalogue!(Words {
    loading,
    not_loaded,
    not_judged,
    get_ready,
    up_next,
    go,
    go_of,
    watching,
    waiting,
    prizes,
    scores,
    place,
    one_step,
    steps,
    end,
    end_asked,
    end_means
});
