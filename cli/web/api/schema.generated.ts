// Generated from /api/openapi.json by `npm run generate`. Do not edit.
export interface paths {
    "/api/about": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The server and its archive */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The server and its archive */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["About"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description This document */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": unknown;
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pass": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A token for a browser to keep; a printed key that asks for it is spent */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description A token for a browser to keep; a printed key that asks for it is spent */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Secret"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ticket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A token for one GET within a minute, to be given as the parameter `token` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description A token for one GET within a minute, to be given as the parameter `token` */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Secret"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/engine": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An engine's line at each depth, and then the event `done` */
        get: {
            parameters: {
                query: {
                    /** @description The game */
                    game: string;
                    /** @description Begin here rather than at the start */
                    fen?: string;
                    /** @description Moves to play from there */
                    move?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description An engine's line at each depth, and then the event `done` */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/event-stream": components["schemas"]["Thought"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store the legal games of files and folders */
        post: {
            parameters: {
                query?: {
                    /** @description What to call the file; it is never opened by that */
                    name?: string;
                    /** @description Read every log as this game */
                    game?: string;
                    /** @description Also store a refused game up to its first bad move */
                    partial?: boolean;
                    /** @description Store games that are there already */
                    "keep-duplicates"?: boolean;
                    /** @description A record of a stored game becomes that game's next version */
                    update?: boolean;
                    /** @description The encoding of the input, such as windows-1252; by default UTF-8 */
                    encoding?: string;
                    /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                    pieces?: string;
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/octet-stream": unknown;
                };
            };
            responses: {
                /** @description Store the legal games of files and folders */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/x-ndjson": components["schemas"]["News"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List games, a row each; their length is in single moves (plies) */
        get: {
            parameters: {
                query?: {
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List games, a row each; their length is in single moves (plies) */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Games"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        /** Start a game, and print its ID */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The game */
                        game: string;
                        /** @description Start from this position */
                        fen?: string;
                        /** @description Give it this tag */
                        tags?: components["schemas"]["Tags"];
                    };
                };
            };
            responses: {
                /** @description Start a game, and print its ID */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Started"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the position at a move */
        get: {
            parameters: {
                query?: {
                    /** @description The position after this many moves, by default all: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                    move?: number | string;
                    /** @description Or a position on any line: the moves that lead there, as in "1. e4 c5", or start */
                    at?: string;
                    /** @description The game as it stood at this version */
                    version?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Show the position at a move */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Shown"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/final": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print final boards */
        get: {
            parameters: {
                query?: {
                    /** @description The games; by default all */
                    id?: number[];
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Print final boards */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Finals"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a game's moves, and what each did */
        get: {
            parameters: {
                query?: {
                    /** @description The game as it stood at this version */
                    version?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List a game's moves, and what each did */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Log"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A game with its variations, ready to replay */
        get: {
            parameters: {
                query?: {
                    /** @description The game as it stood at this version */
                    version?: number;
                    /** @description With false, no move has its FEN */
                    fens?: "true" | "false";
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A game with its variations, ready to replay */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Tree"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find every game that reached a position or a pattern, or came near */
        get: {
            parameters: {
                query?: {
                    /** @description The position; or give ‹line› or ‹pattern› */
                    fen?: string;
                    /** @description The position of this game */
                    like?: number;
                    /** @description With ‹like›, after this many moves, by default all: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                    move?: number | string;
                    /** @description Rank games by how near they come to it; the first 20 by default */
                    similar?: boolean;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Find every game that reached a position or a pattern, or came near */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Games"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/explore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the moves played from a position, with their results */
        get: {
            parameters: {
                query?: {
                    /** @description Moves that lead to the position, with or without numbers */
                    move?: string[];
                    /** @description Begin here rather than at the start of ‹game› */
                    fen?: string;
                    /** @description Count the next moves inside this shape, such as .b./b.b/.b. */
                    shape?: string;
                    /** @description A tree this many single moves deep */
                    depth?: number;
                    /** @description Only moves of this many games or more */
                    "min-games"?: number;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Count the moves played from a position, with their results */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Explored"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/deviations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show where each game left a repertoire, and who left it */
        get: {
            parameters: {
                query: {
                    /** @description The side that the repertoire is for */
                    side: "white" | "black";
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Show where each game left a repertoire, and who left it */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deviations"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/gaps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the opponents' moves to which a repertoire has no answer */
        get: {
            parameters: {
                query: {
                    /** @description The side that the repertoire is for */
                    side: "white" | "black";
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                    /** @description Only moves of this many games or more */
                    "min-games"?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List the opponents' moves to which a repertoire has no answer */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Gaps"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count games and scores by opening, date, player, rating, speed or a tag */
        get: {
            parameters: {
                query: {
                    /** @description opening, family, eco, year, month, day, player, opponent, colour, elo, opponent_elo, speed, time_control, game, or a tag */
                    by: string;
                    /** @description Only this many rows; ‹limit› counts games */
                    top?: number;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Count games and scores by opening, date, player, rating, speed or a tag */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Stats"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show how well each side played, from the stored evaluations and clocks */
        get: {
            parameters: {
                query?: {
                    /** @description The games; by default all that match */
                    id?: number[];
                    /** @description Sum the named player's moves by phase, clock, opening, month, or any other key of `stats` */
                    by?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Show how well each side played, from the stored evaluations and clocks */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Reviews"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Make puzzles of a player's blunders, with the better lines as their answers */
        get: {
            parameters: {
                query?: {
                    /** @description The games; by default all that match */
                    id?: number[];
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Make puzzles of a player's blunders, with the better lines as their answers */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Puzzles"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/crosstable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show an event's standings, and who scored what against whom */
        get: {
            parameters: {
                query?: {
                    /** @description What ranks players with equal points: any of buchholz_cut1, buchholz, sonneborn_berger, direct_encounter, wins, performance, with commas between */
                    tiebreak?: string;
                    /** @description How the event is paired; by default the games tell */
                    system?: "swiss" | "round-robin";
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Show an event's standings, and who scored what against whom */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Crosstable"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The values of the Event tag; the one with the newest game first */
        get: {
            parameters: {
                query?: {
                    /** @description Only those whose name has them all */
                    words?: string;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The values of the Event tag; the one with the newest game first */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Tournaments"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/round": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rounds of some games, and the boards of one as they stand */
        get: {
            parameters: {
                query?: {
                    /** @description 3 takes in 3.1, 3.2 and so on; by default the last that has begun */
                    round?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The rounds of some games, and the boards of one as they stand */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Round"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Players by the start of a name, the busiest first */
        get: {
            parameters: {
                query?: {
                    /** @description How words of the name begin */
                    prefix?: string;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Players by the start of a name, the busiest first */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Players"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/patterns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the named patterns that a filter knows */
        get: {
            parameters: {
                query?: {
                    /** @description Those of this game */
                    game?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List the named patterns that a filter knows */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Patterns"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/index": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Build or extend the position index, which makes search and explore fast */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description Build or extend the position index, which makes search and explore fast */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Indexed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Write games in their own format, or as JSON Lines, a table, a web page or a book */
        get: {
            parameters: {
                query: {
                    /** @description The games; by default all */
                    id?: number[];
                    /** @description What to write */
                    format: "pgn" | "pdn" | "sgf" | "log" | "jsonl" | "csv" | "html" | "book" | "parquet";
                    /** @description A typed table, in csv or parquet */
                    table?: "games" | "moves";
                    /** @description The table's columns, such as id,move,clock */
                    columns?: string;
                    /** @description Leave out any of comments, glyphs, variations, clocks and evals, with commas between */
                    strip?: string[];
                    /** @description The one game as it stood at this version */
                    version?: number;
                    /** @description Number a table's games afresh from this */
                    "first-id"?: number;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Write games in their own format, or as JSON Lines, a table, a web page or a book */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add moves to a game, all or none, and print its new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description Moves in the game's notation, with any comments, glyphs and variations */
                        moves: string[];
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Add moves to a game, all or none, and print its new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back moves, and print the game's new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description How many; by default 1 */
                        moves?: number;
                        /** @description The game is no longer finished: set its Result to * */
                        clear_result?: boolean;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Take back moves, and print the game's new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set or unset a game's tags, and print its new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The tags to set, each as KEY=VALUE */
                        set?: components["schemas"]["Tags"];
                        /** @description Drop this tag */
                        unset?: string[];
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Set or unset a game's tags, and print its new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hide games, until `restore` brings them back */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                    };
                };
            };
            responses: {
                /** @description Hide games, until `restore` brings them back */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a game from another's first moves, and print its ID */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description Take this many moves, by default all: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                        move?: number | string;
                        /** @description Or take a line of its tree: the moves that lead there, as in "1. e4 c5", or start */
                        at?: string;
                        /** @description The game as it stood at this version */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Start a game from another's first moves, and print its ID */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Started"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/annotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a comment, glyph, arrow or variation to a move, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The move: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                        move?: number | string;
                        /** @description Or a move on any line: the moves that lead there, as in "1. e4 c5", or start */
                        at?: string;
                        /** @description Add this comment */
                        comment?: string;
                        /** @description Add a sign such as !? or +=, in place of one of its class */
                        glyph?: string;
                        /** @description Add an alternative to the move */
                        variation?: string;
                        /** @description Draw an arrow, as in Ge2e4; the colours are G, R, Y and B */
                        arrow?: string[];
                        /** @description Mark a cell, as in Rf7 */
                        mark?: string[];
                        /** @description First drop the notes that it has */
                        clear?: boolean;
                        /** @description First drop the comment with these words */
                        drop_comment?: string[];
                        /** @description First drop this sign */
                        drop_glyph?: string[];
                        /** @description First drop this arrow */
                        drop_arrow?: string[];
                        /** @description First drop this mark */
                        drop_mark?: string[];
                        /** @description The move is in this variation, as `log` numbers them in JSON */
                        in_line?: number;
                        /** @description Carry on the variation that the move ends */
                        continue?: string;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Add a comment, glyph, arrow or variation to a move, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/branch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a line to a game's tree, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The line, with any comments, glyphs and variations */
                        movetext: string[];
                        /** @description Go on from here rather than from the start: the moves that lead there, as in "1. e4 c5", or start */
                        at?: string;
                        /** @description Never lengthen the main line: moves beyond its end become a variation */
                        aside?: boolean;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Add a line to a game's tree, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a variation the main line, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description A move of the line: the moves that lead there, as in "1. e4 c5", or start */
                        at: string;
                        /** @description Only move it up one place */
                        once?: boolean;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Make a variation the main line, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/prune": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a move and all that follows it, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The move to delete: the moves that lead there, as in "1. e4 c5", or start */
                        at: string;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Delete a move and all that follows it, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make one game whose tree holds the lines and notes of many, and print its ID */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The games; the first gives the main line */
                        id?: number[];
                        /** @description Only this many single moves of each line */
                        depth?: number;
                        /** @description Of this player with either colour; twice, of two against each other */
                        name?: string[];
                        /** @description With these words in the name of their opening */
                        opening?: string;
                        /** @description Of this kind */
                        game?: string;
                        /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                        result?: string;
                        /** @description Of this player as White; =NAME is that one spelling */
                        white?: string;
                        /** @description Of this player as Black */
                        black?: string;
                        /** @description With this in either name, in any letter case */
                        player?: string;
                        /** @description Known to be from this date or later */
                        since?: string;
                        /** @description Known to be from this date or earlier */
                        until?: string;
                        /** @description With both ratings in this range */
                        elo?: string;
                        /** @description With White's rating in this range */
                        white_elo?: string;
                        /** @description With Black's rating in this range */
                        black_elo?: string;
                        /** @description With the named player's opponent rated in this range */
                        opponent_elo?: string;
                        /**
                         * @description In which the named player had this colour
                         * @enum {string}
                         */
                        colour?: "white" | "black";
                        /**
                         * @description With this outcome for the named player
                         * @enum {string}
                         */
                        outcome?: "won" | "drawn" | "lost";
                        /**
                         * @description Of this speed, by the time for 40 moves
                         * @enum {string}
                         */
                        speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                        /** @description With an opening code in this range; C6 is C60..C69 */
                        eco?: string;
                        /** @description Of this many moves as players count them, which is mostly in pairs */
                        length?: string;
                        /** @description Of this many single moves */
                        moves?: string;
                        /** @description With this tag */
                        tag?: components["schemas"]["Tags"];
                        /** @description That `boardlog stats` counts in this row */
                        group?: components["schemas"]["Tags"];
                        /** @description That reached the position after these moves, in any order */
                        line?: string;
                        /** @description That reached this position */
                        reached?: string[];
                        /** @description In which this pattern occurs; `boardlog patterns` shows some */
                        pattern?: string;
                        /** @description The pattern may also occur with the colours swapped */
                        either_side?: boolean;
                        /** @description Positions and patterns may also be in variations */
                        variations?: boolean;
                        /** @description With all these words in one comment, on any line */
                        text?: string;
                        /** @description With evaluations, so that they can be reviewed */
                        evaluated?: boolean;
                        /** @description With no evaluations */
                        unevaluated?: boolean;
                        /**
                         * @description With such a move, by the named player if there is one
                         * @enum {string}
                         */
                        fault?: "inaccuracy" | "mistake" | "blunder";
                        /**
                         * @description With an evaluated move, or that ‹fault›, in this phase or with this time left
                         * @enum {string}
                         */
                        stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                        /** @description In this collection */
                        collection?: string;
                        /** @description That are removed, instead of the others */
                        removed?: boolean;
                        /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                        sort?: string;
                        /** @description In the opposite order */
                        reverse?: boolean;
                        /** @description Without the first so many */
                        offset?: number;
                        /** @description At most this many */
                        limit?: number;
                    };
                };
            };
            responses: {
                /** @description Make one game whose tree holds the lines and notes of many, and print its ID */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Started"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change one move, keep the rest, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The move to change: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                        move: number | string;
                        /** @description What was really played */
                        by: string;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Change one move, keep the rest, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an edited text a game's next version, and print that */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The game as it should be */
                        text: string;
                        /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                        pieces?: string;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Make an edited text a game's next version, and print that */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a removed game or an old version, and print the new version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description Make this version the next one */
                        version?: number;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Bring back a removed game or an old version, and print the new version */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Written"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/collect": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put games into a collection, or take them out */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The collection */
                        into: string;
                        /** @description The games; by default all that match */
                        id?: number[];
                        /** @description Take them out of it instead */
                        drop?: boolean;
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                        /** @description Of this player with either colour; twice, of two against each other */
                        name?: string[];
                        /** @description With these words in the name of their opening */
                        opening?: string;
                        /** @description Of this kind */
                        game?: string;
                        /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                        result?: string;
                        /** @description Of this player as White; =NAME is that one spelling */
                        white?: string;
                        /** @description Of this player as Black */
                        black?: string;
                        /** @description With this in either name, in any letter case */
                        player?: string;
                        /** @description Known to be from this date or later */
                        since?: string;
                        /** @description Known to be from this date or earlier */
                        until?: string;
                        /** @description With both ratings in this range */
                        elo?: string;
                        /** @description With White's rating in this range */
                        white_elo?: string;
                        /** @description With Black's rating in this range */
                        black_elo?: string;
                        /** @description With the named player's opponent rated in this range */
                        opponent_elo?: string;
                        /**
                         * @description In which the named player had this colour
                         * @enum {string}
                         */
                        colour?: "white" | "black";
                        /**
                         * @description With this outcome for the named player
                         * @enum {string}
                         */
                        outcome?: "won" | "drawn" | "lost";
                        /**
                         * @description Of this speed, by the time for 40 moves
                         * @enum {string}
                         */
                        speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                        /** @description With an opening code in this range; C6 is C60..C69 */
                        eco?: string;
                        /** @description Of this many moves as players count them, which is mostly in pairs */
                        length?: string;
                        /** @description Of this many single moves */
                        moves?: string;
                        /** @description With this tag */
                        tag?: components["schemas"]["Tags"];
                        /** @description That `boardlog stats` counts in this row */
                        group?: components["schemas"]["Tags"];
                        /** @description That reached the position after these moves, in any order */
                        line?: string;
                        /** @description That reached this position */
                        reached?: string[];
                        /** @description In which this pattern occurs; `boardlog patterns` shows some */
                        pattern?: string;
                        /** @description The pattern may also occur with the colours swapped */
                        either_side?: boolean;
                        /** @description Positions and patterns may also be in variations */
                        variations?: boolean;
                        /** @description With all these words in one comment, on any line */
                        text?: string;
                        /** @description With evaluations, so that they can be reviewed */
                        evaluated?: boolean;
                        /** @description With no evaluations */
                        unevaluated?: boolean;
                        /**
                         * @description With such a move, by the named player if there is one
                         * @enum {string}
                         */
                        fault?: "inaccuracy" | "mistake" | "blunder";
                        /**
                         * @description With an evaluated move, or that ‹fault›, in this phase or with this time left
                         * @enum {string}
                         */
                        stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                        /** @description In this collection */
                        collection?: string;
                        /** @description That are removed, instead of the others */
                        removed?: boolean;
                        /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                        sort?: string;
                        /** @description In the opposite order */
                        reverse?: boolean;
                        /** @description Without the first so many */
                        offset?: number;
                        /** @description At most this many */
                        limit?: number;
                    };
                };
            };
            responses: {
                /** @description Put games into a collection, or take them out */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Changed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/collections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the collections, with their numbers of games */
        get: {
            parameters: {
                query?: {
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List the collections, with their numbers of games */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Collections"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/retag": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set or unset tags of many games */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The tags to set, each as KEY=VALUE */
                        set?: components["schemas"]["Tags"];
                        /** @description Drop this tag */
                        unset?: string[];
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                        /** @description Of this player with either colour; twice, of two against each other */
                        name?: string[];
                        /** @description With these words in the name of their opening */
                        opening?: string;
                        /** @description Of this kind */
                        game?: string;
                        /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                        result?: string;
                        /** @description Of this player as White; =NAME is that one spelling */
                        white?: string;
                        /** @description Of this player as Black */
                        black?: string;
                        /** @description With this in either name, in any letter case */
                        player?: string;
                        /** @description Known to be from this date or later */
                        since?: string;
                        /** @description Known to be from this date or earlier */
                        until?: string;
                        /** @description With both ratings in this range */
                        elo?: string;
                        /** @description With White's rating in this range */
                        white_elo?: string;
                        /** @description With Black's rating in this range */
                        black_elo?: string;
                        /** @description With the named player's opponent rated in this range */
                        opponent_elo?: string;
                        /**
                         * @description In which the named player had this colour
                         * @enum {string}
                         */
                        colour?: "white" | "black";
                        /**
                         * @description With this outcome for the named player
                         * @enum {string}
                         */
                        outcome?: "won" | "drawn" | "lost";
                        /**
                         * @description Of this speed, by the time for 40 moves
                         * @enum {string}
                         */
                        speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                        /** @description With an opening code in this range; C6 is C60..C69 */
                        eco?: string;
                        /** @description Of this many moves as players count them, which is mostly in pairs */
                        length?: string;
                        /** @description Of this many single moves */
                        moves?: string;
                        /** @description With this tag */
                        tag?: components["schemas"]["Tags"];
                        /** @description That `boardlog stats` counts in this row */
                        group?: components["schemas"]["Tags"];
                        /** @description That reached the position after these moves, in any order */
                        line?: string;
                        /** @description That reached this position */
                        reached?: string[];
                        /** @description In which this pattern occurs; `boardlog patterns` shows some */
                        pattern?: string;
                        /** @description The pattern may also occur with the colours swapped */
                        either_side?: boolean;
                        /** @description Positions and patterns may also be in variations */
                        variations?: boolean;
                        /** @description With all these words in one comment, on any line */
                        text?: string;
                        /** @description With evaluations, so that they can be reviewed */
                        evaluated?: boolean;
                        /** @description With no evaluations */
                        unevaluated?: boolean;
                        /**
                         * @description With such a move, by the named player if there is one
                         * @enum {string}
                         */
                        fault?: "inaccuracy" | "mistake" | "blunder";
                        /**
                         * @description With an evaluated move, or that ‹fault›, in this phase or with this time left
                         * @enum {string}
                         */
                        stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                        /** @description In this collection */
                        collection?: string;
                        /** @description That are removed, instead of the others */
                        removed?: boolean;
                        /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                        sort?: string;
                        /** @description In the opposite order */
                        reverse?: boolean;
                        /** @description Without the first so many */
                        offset?: number;
                        /** @description At most this many */
                        limit?: number;
                    };
                };
            };
            responses: {
                /** @description Set or unset tags of many games */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Changed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change a player's name in every game */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The name, exactly as it stands */
                        old: string;
                        /** @description The name as it should be */
                        new: string;
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                    };
                };
            };
            responses: {
                /** @description Change a player's name in every game */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Changed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List spellings that seem to be one player */
        get: {
            parameters: {
                query?: {
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List spellings that seem to be one player */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Names"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duplicates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find the records that seem to be one game, and merge them */
        get: {
            parameters: {
                query?: {
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With these words in the name of their opening */
                    opening?: string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Of this player as White; =NAME is that one spelling */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With White's rating in this range */
                    "white-elo"?: string;
                    /** @description With Black's rating in this range */
                    "black-elo"?: string;
                    /** @description With the named player's opponent rated in this range */
                    "opponent-elo"?: string;
                    /** @description In which the named player had this colour */
                    colour?: "white" | "black";
                    /** @description With this outcome for the named player */
                    outcome?: "won" | "drawn" | "lost";
                    /** @description Of this speed, by the time for 40 moves */
                    speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description Of this many moves as players count them, which is mostly in pairs */
                    length?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description With this tag */
                    tag?: string[];
                    /** @description That `boardlog stats` counts in this row */
                    group?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description Positions and patterns may also be in variations */
                    variations?: boolean;
                    /** @description With all these words in one comment, on any line */
                    text?: string;
                    /** @description With evaluations, so that they can be reviewed */
                    evaluated?: boolean;
                    /** @description With no evaluations */
                    unevaluated?: boolean;
                    /** @description With such a move, by the named player if there is one */
                    fault?: "inaccuracy" | "mistake" | "blunder";
                    /** @description With an evaluated move, or that ‹fault›, in this phase or with this time left */
                    stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                    /** @description In this collection */
                    collection?: string;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                    sort?: string;
                    /** @description In the opposite order */
                    reverse?: boolean;
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Find the records that seem to be one game, and merge them */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Duplicates"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duplicates/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep the longest of each group, with the tags and notes of all */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description As GET /api/duplicates gives them */
                        groups?: number[][];
                        /** @description Every group */
                        all?: boolean;
                        /** @description The record that stays, of a single group; by default the longest */
                        keep?: number;
                        /** @description A tag of one of the records, to go before the kept one's own */
                        prefer?: components["schemas"]["Tags"];
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                    };
                };
            };
            responses: {
                /** @description Keep the longest of each group, with the tags and notes of all */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Changed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the commands that wrote, or a game's versions */
        get: {
            parameters: {
                query?: {
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description List the commands that wrote, or a game's versions */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["History"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A game's versions, the oldest first */
        get: {
            parameters: {
                query?: {
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A game's versions, the oldest first */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Versions"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/history/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A change with its games, and what is in the way of reverting it */
        get: {
            parameters: {
                query?: {
                    /** @description Without the first so many */
                    offset?: number;
                    /** @description At most this many */
                    limit?: number;
                };
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A change with its games, and what is in the way of reverting it */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ChangeInFull"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/history/{id}/revert": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a whole command, even an import */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: number;
                };
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                    };
                };
            };
            responses: {
                /** @description Undo a whole command, even an import */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Changed"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/analyse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an engine's evaluations to games that have none, and mark the mistakes */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description The games; by default all that match */
                        id?: number[];
                        /** @description Also games that have evaluations */
                        again?: boolean;
                        /** @description How many single moves deep; by default 14 */
                        depth?: number;
                        /** @description The longest time for one position; by default 15 */
                        seconds?: number;
                        /** @description As ‹again›, and the engine's evaluations count before a game's own */
                        overrule?: boolean;
                        /** @description Say what would change, and change nothing */
                        dry_run?: boolean;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                        /** @description Of this player with either colour; twice, of two against each other */
                        name?: string[];
                        /** @description With these words in the name of their opening */
                        opening?: string;
                        /** @description Of this kind */
                        game?: string;
                        /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                        result?: string;
                        /** @description Of this player as White; =NAME is that one spelling */
                        white?: string;
                        /** @description Of this player as Black */
                        black?: string;
                        /** @description With this in either name, in any letter case */
                        player?: string;
                        /** @description Known to be from this date or later */
                        since?: string;
                        /** @description Known to be from this date or earlier */
                        until?: string;
                        /** @description With both ratings in this range */
                        elo?: string;
                        /** @description With White's rating in this range */
                        white_elo?: string;
                        /** @description With Black's rating in this range */
                        black_elo?: string;
                        /** @description With the named player's opponent rated in this range */
                        opponent_elo?: string;
                        /**
                         * @description In which the named player had this colour
                         * @enum {string}
                         */
                        colour?: "white" | "black";
                        /**
                         * @description With this outcome for the named player
                         * @enum {string}
                         */
                        outcome?: "won" | "drawn" | "lost";
                        /**
                         * @description Of this speed, by the time for 40 moves
                         * @enum {string}
                         */
                        speed?: "bullet" | "blitz" | "rapid" | "classical" | "correspondence";
                        /** @description With an opening code in this range; C6 is C60..C69 */
                        eco?: string;
                        /** @description Of this many moves as players count them, which is mostly in pairs */
                        length?: string;
                        /** @description Of this many single moves */
                        moves?: string;
                        /** @description With this tag */
                        tag?: components["schemas"]["Tags"];
                        /** @description That `boardlog stats` counts in this row */
                        group?: components["schemas"]["Tags"];
                        /** @description That reached the position after these moves, in any order */
                        line?: string;
                        /** @description That reached this position */
                        reached?: string[];
                        /** @description In which this pattern occurs; `boardlog patterns` shows some */
                        pattern?: string;
                        /** @description The pattern may also occur with the colours swapped */
                        either_side?: boolean;
                        /** @description Positions and patterns may also be in variations */
                        variations?: boolean;
                        /** @description With all these words in one comment, on any line */
                        text?: string;
                        /** @description With evaluations, so that they can be reviewed */
                        evaluated?: boolean;
                        /** @description With no evaluations */
                        unevaluated?: boolean;
                        /**
                         * @description With such a move, by the named player if there is one
                         * @enum {string}
                         */
                        fault?: "inaccuracy" | "mistake" | "blunder";
                        /**
                         * @description With an evaluated move, or that ‹fault›, in this phase or with this time left
                         * @enum {string}
                         */
                        stage?: "opening" | "middlegame" | "endgame" | "0-10s" | "10-30s" | "30-60s" | "1-3m" | "3-10m" | "10m+";
                        /** @description In this collection */
                        collection?: string;
                        /** @description That are removed, instead of the others */
                        removed?: boolean;
                        /** @description Ordered by id, given, date, elo, moves, length, white, black, first, second, or a tag */
                        sort?: string;
                        /** @description In the opposite order */
                        reverse?: boolean;
                        /** @description Without the first so many */
                        offset?: number;
                        /** @description At most this many */
                        limit?: number;
                    };
                };
            };
            responses: {
                /** @description Add an engine's evaluations to games that have none, and mark the mistakes */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/event-stream": components["schemas"]["AnalysedGame"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print everything that happened, as JSON lines */
        get: {
            parameters: {
                query?: {
                    /** @description Only events after this one */
                    after?: number;
                    /** @description Only those of this game */
                    id?: number;
                    /** @description End after this many */
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Print everything that happened, as JSON lines */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/event-stream": components["schemas"]["Event"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replay everything, and compare all that is derived */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description Replay everything, and compare all that is derived */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Checked"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Drop all that is derived, and make it again from the events */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description Drop all that is derived, and make it again from the events */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Done"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy the database consistently, also while others write */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description Copy the database consistently, also while others write */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/repair": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find the likeliest legal readings of damaged games, with no database */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/json": {
                        /** @description A refused game */
                        text: string;
                        /** @description Read every log as this game */
                        game?: string;
                        /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                        pieces?: string;
                    };
                };
            };
            responses: {
                /** @description Find the likeliest legal readings of damaged games, with no database */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Repaired"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A few games of a file as an import would read them; nothing is stored */
        post: {
            parameters: {
                query?: {
                    /** @description What to call the file; it is never opened by that */
                    name?: string;
                    /** @description Begin at this game of the file */
                    from?: number;
                    /** @description Read every log as this game */
                    game?: string;
                    /** @description The encoding of the input, such as windows-1252; by default UTF-8 */
                    encoding?: string;
                    /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                    pieces?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: {
                content: {
                    "application/octet-stream": unknown;
                };
            };
            responses: {
                /** @description A few games of a file as an import would read them; nothing is stored */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Preview"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/position": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A position, with its legal moves as a hand makes them */
        get: {
            parameters: {
                query: {
                    /** @description The game */
                    game: string;
                    /** @description Begin here rather than at the start */
                    fen?: string;
                    /** @description Moves to play from there */
                    move?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A position, with its legal moves as a hand makes them */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Position"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The position that some pieces make */
        get: {
            parameters: {
                query: {
                    /** @description The game */
                    game: string;
                    /** @description A word for each cell: its index, and all the letters now on it, as in "6 21N" */
                    pieces?: string;
                    /** @description Any position on the board, if that is not the usual one */
                    fen?: string;
                    /** @description 0 if the first side is to move, or 1 */
                    turn?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The position that some pieces make */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Position"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each game's board, pieces and patterns */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Each game's board, pieces and patterns */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Kinds"];
                    };
                };
                default: components["responses"]["Refused"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Spelling: {
            name: string;
            games: number;
        };
        About: {
            version: string;
            read_only: boolean;
            has_engine: boolean;
            games: number;
            last_seq: number;
            stored: string[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Secret: {
            /** @description Empty on a public server */
            token: string;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Thought: {
            depth: number;
            line: string[];
            /** @description Hundredths of a pawn, for White */
            eval?: number;
            mate?: number;
        };
        Refusal: {
            code: string;
            /** @description It names a parameter between ‹ and › */
            message: string;
            parameter?: string;
            id?: number;
            version?: number;
            expected?: number;
            file?: string;
            line?: number;
            game?: number;
            move?: number;
            text?: string;
            rule?: string;
            least?: number;
            most?: number;
            column?: number;
        };
        Imported: {
            imported: number;
            /** @description Only in an update, whose `duplicates` are the records that changed nothing */
            updated?: number;
            duplicates: number;
            refused: number;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        News: {
            progress: {
                games: number;
                share: number;
                stored: number;
            };
        } | {
            refusal: components["schemas"]["Refusal"];
            text: string;
            /** @description There is no text, since the file must be read in another encoding */
            needs_encoding?: boolean;
        } | {
            stopped: components["schemas"]["Refusal"];
        } | {
            done: components["schemas"]["Imported"];
        };
        Tags: {
            [key: string]: string;
        };
        Game: {
            id: number;
            game: string;
            /** @description The move after which it first had the position or pattern that was asked for */
            move?: number;
            /** @description In a search of variations, the moves that lead there */
            at?: string;
            /** @description In a search for similar positions, the number of cells that differ there */
            distance?: number;
            moves: number;
            version: number;
            result: string;
            tags: components["schemas"]["Tags"];
            removed?: boolean;
            inferred?: boolean;
            partial?: {
                reason: string;
                rest: string;
            };
            file?: string;
            line?: number;
            eco?: string;
            opening?: string;
            /** @description In the order of the game's sides, as are the ratings */
            players: string[];
            ratings: (number | null)[];
            date: string;
            /** @description Its moves as players count them, which is mostly in pairs */
            length: number;
        };
        Games: {
            total: number;
            games: components["schemas"]["Game"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Shown: {
            id: number;
            game: string;
            move: number;
            fen: string;
            start: string;
            legal: string[];
            eco?: string;
            opening?: string;
            moves: number;
            version: number;
            result: string;
            tags: components["schemas"]["Tags"];
            removed?: boolean;
            inferred?: boolean;
            partial?: {
                reason: string;
                rest: string;
            };
            file?: string;
            line?: number;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Moment: {
            id: number;
            game: string;
            move: number;
            fen: string;
            start: string;
            moves: number;
            version: number;
            result: string;
            tags: components["schemas"]["Tags"];
            removed?: boolean;
            inferred?: boolean;
            partial?: {
                reason: string;
                rest: string;
            };
            file?: string;
            line?: number;
        };
        Finals: {
            total: number;
            games: components["schemas"]["Moment"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        LoggedMove: {
            move: number;
            played: string;
            did: string;
            fen: string;
            comments_before?: string[];
            glyphs_before?: number[];
            comments?: string[];
            glyphs?: number[];
            clock?: number;
            eval?: number;
            mate?: number;
            depth?: number;
            variations?: string[];
            lines?: {
                line: number;
                moves: components["schemas"]["LoggedMove"][];
            }[];
        };
        Log: {
            moves: components["schemas"]["LoggedMove"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        OwnBoard: {
            width: number;
            height: number;
            columns: string;
            rows: string;
            /** @description In place of `rows`, on a board of lines */
            row_numbers?: string[];
            cells: {
                name: string;
                x: number;
                y: number;
                ground: string;
                labelled: boolean;
            }[];
        };
        Tree: {
            id: number;
            game: string;
            version: number;
            title: string;
            chapter: string;
            tags: components["schemas"]["Tags"];
            players: string[];
            ratings: (number | null)[];
            date: string;
            result: string;
            ending: string;
            opening: string;
            flaw: string;
            /** @description Twice the number of the first pair, and 1 more if the second side begins. That pair is 0 where each move has its own number */
            first_half: number | null;
            /** @description Where it is not of the kind's usual size */
            own_board?: components["schemas"]["OwnBoard"];
            start: {
                /** @description A word for each cell: its index, and all the letters now on it, as in "6 21N" */
                pieces: string;
                status: number;
                frozen: number[];
                fen: string;
            };
            /** @description The log gave no start, and this is one that its moves fit */
            inferred?: boolean;
            /** @description The main line, and then the variations */
            lines: {
                before: number;
                /** @description The move; what it did and the status after it, as places in `phrases`; the cells that it changed; and more */
                nodes: [
                    string,
                    number,
                    number,
                    string,
                    {
                        comments?: string[];
                        glyphs?: string[];
                        lines?: number[];
                        clock?: number;
                        eval?: number;
                        mate?: number;
                        marked?: number[];
                        taken?: string;
                        frozen?: number[];
                        /** @description Each is a colour (G, R, Y or B) and the places of two cells */
                        arrows?: [
                            string,
                            number,
                            number
                        ][];
                        squares?: [
                            string,
                            number
                        ][];
                        labels?: [
                            string,
                            number
                        ][];
                        fen?: string;
                    }
                ][];
                preface?: string[];
                /** @description Each is a colour (G, R, Y or B) and the places of two cells */
                arrows?: [
                    string,
                    number,
                    number
                ][];
                squares?: [
                    string,
                    number
                ][];
                labels?: [
                    string,
                    number
                ][];
            }[];
            phrases: string[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Tally: {
            move: string;
            games: number;
            results: {
                [key: string]: number;
            };
            score: number | null;
            score_of: string;
            /** @description The mean of both players' ratings */
            elo: number | null;
            points: number;
            rated: number;
            elo_sum: number;
            won?: number;
            drawn?: number;
            lost?: number;
            own_elo?: number | null;
            opponent_elo?: number | null;
            /** @description By FIDE's table, over the games that were played out against rated opponents */
            performance?: number | null;
            last: string | null;
            eco: string | null;
            opening: string | null;
            depth: number;
            line: string[];
            side?: string;
            row?: number;
            /** @description With `row`, the move's cell in the rows of the shape, from 0 at the top left */
            column?: number;
        };
        Explored: {
            opening: string;
            moves: components["schemas"]["Tally"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Deviation: {
            id: number;
            /** @description The single move, counted from 1, by which the game left the repertoire */
            move: number;
            played: string;
            /** @description own or opponent */
            by: string;
            expected: string[];
        };
        Deviations: {
            deviations: components["schemas"]["Deviation"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Gap: {
            /** @description The repertoire's moves that lead to the position; empty for its start */
            at: string;
            move: string;
            games: number;
        };
        Gaps: {
            gaps: components["schemas"]["Gap"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Group: {
            key: string;
            games: number;
            results: {
                [key: string]: number;
            };
            score: number | null;
            score_of: string;
            /** @description The mean of both players' ratings */
            elo: number | null;
            points: number;
            rated: number;
            elo_sum: number;
            won?: number;
            drawn?: number;
            lost?: number;
            own_elo?: number | null;
            opponent_elo?: number | null;
            /** @description By FIDE's table, over the games that were played out against rated opponents */
            performance?: number | null;
            /** @description Those of the row's player, if there are several */
            spellings?: string[];
            /** @description The parameters that select just these games; absent with ‹limit› or ‹offset› */
            filter?: {
                [key: string]: string[];
            };
        };
        Stats: {
            groups: components["schemas"]["Group"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        SideReview: {
            id: number;
            side: string;
            player: string;
            /** @description From 0 to 100; null, like the other figures, with no evaluations */
            accuracy: number | null;
            /** @description Hundredths of a pawn for each move */
            mean_loss: number | null;
            inaccuracies: number | null;
            mistakes: number | null;
            blunders: number | null;
            /** @description Those that could be judged */
            moves: number;
            /** @description The game's first single move past the book of openings, counted from 1 */
            left_book: number | null;
            left_book_by: string | null;
        };
        ReviewGroup: {
            key: string;
            games: number;
            /** @description Those of the games that have evaluations, from which the figures come */
            evaluated: number;
            /** @description From 0 to 100; null, like the other figures, with no evaluations */
            accuracy: number | null;
            /** @description Hundredths of a pawn for each move */
            mean_loss: number | null;
            inaccuracies: number | null;
            mistakes: number | null;
            blunders: number | null;
            /** @description Those that could be judged */
            moves: number;
            /** @description The parameters that select just these games, if there are such */
            filter?: {
                [key: string]: string[];
            };
        };
        Reviews: {
            /** @description Without ‹by›: two for each game */
            sides: components["schemas"]["SideReview"][];
            groups: components["schemas"]["ReviewGroup"][];
            total?: components["schemas"]["ReviewGroup"];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Puzzle: {
            id: number;
            /** @description The single move of that game that went wrong, counted from 1 */
            move: number;
            played: string;
            pgn: string;
            /** @description The position before that move, with the better line as its main line */
            tree?: components["schemas"]["Tree"];
        };
        Puzzles: {
            puzzles: components["schemas"]["Puzzle"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Standing: {
            rank: number;
            name: string;
            elo: number | null;
            games: number;
            points: number;
            score: number | null;
            sonneborn_berger: number;
            buchholz: number;
            buchholz_cut1: number;
            wins: number;
            performance: number | null;
            /** @description The place that this tie-break gave among players who were level */
            direct_encounter?: number;
            against: {
                /** @description Null for a bye */
                opponent: string | null;
                id: number;
                round: string | null;
                colour: string;
                points: number | null;
                played: boolean;
            }[];
        };
        Crosstable: {
            is_swiss: boolean;
            standings: components["schemas"]["Standing"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Tournament: {
            name: string;
            games: number;
            unfinished: number;
            first_day?: string;
            last_day?: string;
        };
        Tournaments: {
            total: number;
            tournaments: components["schemas"]["Tournament"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        LiveBoard: {
            id: number;
            game: string;
            board: string;
            players: string[];
            ratings: (number | null)[];
            /** @description Seconds, after each side's last move */
            clocks: (number | null)[];
            /** @description Empty while it is unfinished */
            result: string;
            moves: number;
            /** @description Twice the number of the first pair, and 1 more if the second side begins. That pair is 0 where each move has its own number */
            first_half: number | null;
            played: string;
            /** @description Where it is not of the kind's usual size */
            own_board?: components["schemas"]["OwnBoard"];
            /** @description A word for each cell: its index, and all the letters now on it, as in "6 21N" */
            pieces: string;
            marked: number[];
            frozen: number[];
        };
        Round: {
            rounds: {
                name: string;
                games: number;
                unfinished: number;
            }[];
            years: number[];
            /** @description The one whose boards these are; null if there is no such round */
            round: string | null;
            boards: components["schemas"]["LiveBoard"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Players: {
            players: components["schemas"]["Spelling"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Pattern: {
            name: string;
            text: string;
            meaning: string;
        };
        Patterns: {
            patterns: components["schemas"]["Pattern"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Indexed: {
            games_covered: number;
            games_read: number;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Started: {
            id: number;
            version: number;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Written: {
            version: number;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Changed: {
            change: number | null;
            games: number;
            ids: number[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Collection: {
            name: string;
            games: number;
        };
        Collections: {
            collections: components["schemas"]["Collection"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Names: {
            groups: {
                names: string[];
                games: number[];
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Duplicates: {
            total: number;
            groups: {
                ids: number[];
                games: components["schemas"]["Game"][];
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Change: {
            change: number;
            command: string;
            games: number;
            time: string;
            details: string;
            inferred?: boolean;
            undone_by?: number;
            /** @description The first three of its games */
            ids: number[];
        };
        History: {
            total: number;
            changes: components["schemas"]["Change"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Versions: {
            versions: {
                version: number;
                type: string;
                change: number;
                command: string;
                time: string;
                what: string;
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        ChangeInFull: {
            change: components["schemas"]["Change"];
            /** @description The later changes that must be reverted before it can be, the newest first */
            in_the_way: components["schemas"]["Change"][];
            total: number;
            games: {
                id: number;
                title: string;
                removed: boolean;
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        AnalysedGame: {
            id: number;
            version: number;
            /** @description The games that are finished, with this one */
            done: number;
            total: number;
        };
        Event: {
            seq: number;
            id: number;
            type: string;
            version: number;
            game: string;
            time: string;
            start?: string;
            kept?: number;
            moves?: string[];
            tags?: components["schemas"]["Tags"];
            all_tags?: unknown;
            length?: number;
            unset?: string[];
            inferred?: boolean;
            partial?: {
                reason: string;
                rest: string;
            } | null;
            notes_at?: number;
            notes_dropped?: number;
            notes?: unknown[];
            parent?: {
                id: number;
                version: number;
            };
        };
        Checked: {
            sound: boolean;
            games: number;
            events: number;
            damage: string[];
            wrong_derived: string[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Done: {
            done: boolean;
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Repaired: {
            /** @description Those that need mending */
            games: {
                game: number;
                complete: boolean;
                readings: {
                    edits: {
                        move: number;
                        was: string | null;
                        now: string | null;
                    }[];
                    fen: string;
                    share: number;
                    tied: boolean;
                    text: string;
                    tree: components["schemas"]["Tree"];
                }[];
                fault: string;
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Preview: {
            games: {
                /** @description The players, and other tags and comments that are not plain ASCII */
                names: string[];
                /** @description The first few */
                moves: string[];
                /** @description Why an import would refuse it; empty if it would not */
                fault: string;
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Position: {
            game: string;
            fen: string;
            /** @description The FEN to search for, which stops short of any rights that were not given */
            sought: string;
            /** @description Where it is not of the kind's usual size */
            own_board?: components["schemas"]["OwnBoard"];
            /** @description A word for each cell: its index, and all the letters now on it, as in "6 21N" */
            pieces: string;
            status: string;
            frozen: number[];
            marked: number[];
            played: string[];
            /** @description Twice the number of the first pair, and 1 more if the second side begins. That pair is 0 where each move has its own number */
            first_half: number | null;
            hand: {
                move: string;
                did: string;
                cells: number[];
                letter: string;
                becomes: string;
            }[];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
        Kind: {
            name: string;
            title: string;
            sides: string[];
            /** @description How its players write the first side's win, a draw, and the second side's win */
            results: string[];
            /** @description The tag that names the player of each side */
            player_tags: string[];
            /** @description The tag that has the rank of each side's player, or else empty text */
            rank_tags: string[];
            /** @description Tags with the terms on which a game was played, each with the word for it */
            terms: string[][];
            /** @description Its Result tags tell more than who won */
            has_own_results: boolean;
            layout: string;
            width: number;
            height: number;
            columns: string;
            rows: string;
            /** @description In place of `rows`, on a board of lines */
            row_numbers?: string[];
            cells: {
                name: string;
                x: number;
                y: number;
                ground: string;
                labelled: boolean;
            }[];
            pieces: {
                [key: string]: {
                    name: string;
                    outline: string;
                    detail: string;
                    detail_width: number;
                    dark: boolean;
                };
            };
            start: string;
            has_turns: boolean;
            has_engine: boolean;
            has_shapes: boolean;
            has_piece_letters: boolean;
            format: string;
            routes: number[][];
            key: string[];
            patterns: components["schemas"]["Pattern"][];
        };
        Kinds: {
            kinds: components["schemas"]["Kind"][];
            warnings?: string[];
            /** @description Advice for people, such as why nothing matches */
            hints?: string[];
            /** @description The names that the filter took in, if a NAME took in several */
            spellings?: components["schemas"]["Spelling"][];
        };
    };
    responses: {
        /** @description A refusal, as `--errors json` prints it */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Spelling = components['schemas']['Spelling'];
export type About = components['schemas']['About'];
export type Secret = components['schemas']['Secret'];
export type Thought = components['schemas']['Thought'];
export type Refusal = components['schemas']['Refusal'];
export type Imported = components['schemas']['Imported'];
export type News = components['schemas']['News'];
export type Tags = components['schemas']['Tags'];
export type Game = components['schemas']['Game'];
export type Games = components['schemas']['Games'];
export type Shown = components['schemas']['Shown'];
export type Moment = components['schemas']['Moment'];
export type Finals = components['schemas']['Finals'];
export type LoggedMove = components['schemas']['LoggedMove'];
export type Log = components['schemas']['Log'];
export type OwnBoard = components['schemas']['OwnBoard'];
export type Tree = components['schemas']['Tree'];
export type Tally = components['schemas']['Tally'];
export type Explored = components['schemas']['Explored'];
export type Deviation = components['schemas']['Deviation'];
export type Deviations = components['schemas']['Deviations'];
export type Gap = components['schemas']['Gap'];
export type Gaps = components['schemas']['Gaps'];
export type Group = components['schemas']['Group'];
export type Stats = components['schemas']['Stats'];
export type SideReview = components['schemas']['SideReview'];
export type ReviewGroup = components['schemas']['ReviewGroup'];
export type Reviews = components['schemas']['Reviews'];
export type Puzzle = components['schemas']['Puzzle'];
export type Puzzles = components['schemas']['Puzzles'];
export type Standing = components['schemas']['Standing'];
export type Crosstable = components['schemas']['Crosstable'];
export type Tournament = components['schemas']['Tournament'];
export type Tournaments = components['schemas']['Tournaments'];
export type LiveBoard = components['schemas']['LiveBoard'];
export type Round = components['schemas']['Round'];
export type Players = components['schemas']['Players'];
export type Pattern = components['schemas']['Pattern'];
export type Patterns = components['schemas']['Patterns'];
export type Indexed = components['schemas']['Indexed'];
export type Started = components['schemas']['Started'];
export type Written = components['schemas']['Written'];
export type Changed = components['schemas']['Changed'];
export type Collection = components['schemas']['Collection'];
export type Collections = components['schemas']['Collections'];
export type Names = components['schemas']['Names'];
export type Duplicates = components['schemas']['Duplicates'];
export type Change = components['schemas']['Change'];
export type History = components['schemas']['History'];
export type Versions = components['schemas']['Versions'];
export type ChangeInFull = components['schemas']['ChangeInFull'];
export type AnalysedGame = components['schemas']['AnalysedGame'];
export type Event = components['schemas']['Event'];
export type Checked = components['schemas']['Checked'];
export type Done = components['schemas']['Done'];
export type Repaired = components['schemas']['Repaired'];
export type Preview = components['schemas']['Preview'];
export type Position = components['schemas']['Position'];
export type Kind = components['schemas']['Kind'];
export type Kinds = components['schemas']['Kinds'];
export type ResponseRefused = components['responses']['Refused'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
