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
                        "application/json": components["schemas"]["Document"];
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
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The feed, as it happens */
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
                /** @description The feed, as it happens */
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
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the games that match */
        get: {
            parameters: {
                query?: {
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description A page of the games that match */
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
        /** Start a game */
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
                        /** @description The start, if it is not the normal one */
                        fen?: string;
                        /** @description Its tags */
                        tags?: components["schemas"]["Tags"];
                    };
                };
            };
            responses: {
                /** @description Start a game */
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
    "/api/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the games that reached a position or pattern */
        get: {
            parameters: {
                query?: {
                    /** @description The position; or give line or pattern */
                    fen?: string;
                    /** @description The position of this game */
                    like?: number;
                    /** @description With like, after this many moves: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                    move?: number | string;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description A page of the games that reached a position or pattern */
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
        /** The moves played from a position */
        get: {
            parameters: {
                query?: {
                    /** @description Begin here rather than at the start */
                    fen?: string;
                    /** @description Moves that lead to the position; or give line */
                    move?: string[];
                    /** @description A tree this many single moves deep */
                    depth?: number;
                    /** @description Only moves of this many games or more */
                    "min-games"?: number;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description The moves played from a position */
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
    "/api/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Games and scores by group */
        get: {
            parameters: {
                query: {
                    /** @description opening, eco, year, elo, opponent, game, or a tag */
                    by: string;
                    /** @description Only this many rows */
                    top?: number;
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description Games and scores by group */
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
    "/api/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The games that match, as a file */
        get: {
            parameters: {
                query: {
                    /** @description What to print */
                    format: "pgn" | "pdn" | "log" | "jsonl" | "csv" | "html";
                    /** @description Only these games */
                    id?: number[];
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description The games that match, as a file */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": components["schemas"]["File"];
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
    "/api/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A position of a game, as `show` gives it */
        get: {
            parameters: {
                query?: {
                    /** @description After this many moves, by default all: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                    move?: number | string;
                    /** @description As it stood at this version */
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
                /** @description A position of a game, as `show` gives it */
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
                    /** @description As it stood at this version */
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
                query?: never;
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
    "/api/games/{id}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a game from this one's moves */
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
                        /** @description After this many moves, by default all: 0 is the start, -1 the one before the last, 20w and 20b follow that side's move in pair 20 */
                        move?: number | string;
                    };
                };
            };
            responses: {
                /** @description Start a game from this one's moves */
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
    "/api/games/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a game; it can be restored */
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
                    };
                };
            };
            responses: {
                /** @description Remove a game; it can be restored */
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
    "/api/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add moves */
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
                        /** @description The moves to add */
                        moves: string[];
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Add moves */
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
        /** Take back moves */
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
                        /** @description So many, by default one */
                        moves?: number;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Take back moves */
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
    "/api/games/{id}/annotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a comment, glyph or variation */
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
                        move: number | string;
                        /** @description The move is in this line of the tree */
                        in_line?: number;
                        /** @description Add this comment */
                        comment?: string;
                        /** @description Add a sign such as !? or += */
                        glyph?: string;
                        /** @description Add an alternative to the move */
                        variation?: string;
                        /** @description Carry on the variation that the move ends */
                        continue?: string;
                        /** @description First drop the notes that it has */
                        clear?: boolean;
                        /** @description First drop the comment with these words */
                        drop_comment?: string[];
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Add a comment, glyph or variation */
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
    "/api/games/{id}/replace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mend one move */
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
                        move: number | string;
                        /** @description The move to put in its place */
                        by: string;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Mend one move */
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
        /** Set and drop tags */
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
                        /** @description Set these tags */
                        set?: components["schemas"]["Tags"];
                        /** @description Drop this tag */
                        unset?: string[];
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Set and drop tags */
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
        /** Make an old version the next one */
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
                        /** @description By default, the last before its removal */
                        version?: number;
                        /** @description Refuse unless the game is at this version */
                        expect_version?: number;
                    };
                };
            };
            responses: {
                /** @description Make an old version the next one */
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
                    /** @description Each cell's index with its letters, such as "4K 60k" */
                    pieces?: string;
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
        /** Import the body, which may have 256 MiB, and 2 GiB unpacked; the answer is a JSON line for each piece of news */
        post: {
            parameters: {
                query?: {
                    /** @description What to call the file; it is never opened by that */
                    name?: string;
                    /** @description Read every log as this game */
                    game?: string;
                    /** @description The encoding of the input, such as windows-1252; by default UTF-8 */
                    encoding?: string;
                    /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                    pieces?: string;
                    /** @description Also store a refused game up to its first bad move */
                    partial?: boolean;
                    /** @description Store games that are there already */
                    "keep-duplicates"?: boolean;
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
                /** @description Import the body, which may have 256 MiB, and 2 GiB unpacked; the answer is a JSON line for each piece of news */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/x-ndjson": components["schemas"]["ImportNews"];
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
        /** The legal games that a damaged one could be */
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
                        /** @description Read it as this game */
                        game?: string;
                        /** @description The language of the piece letters, such as de, fr or es; or five letters for KQRBN */
                        pieces?: string;
                    };
                };
            };
            responses: {
                /** @description The legal games that a damaged one could be */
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
    "/api/duplicates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Records that seem to be one game */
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
                /** @description Records that seem to be one game */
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
                        groups?: components["schemas"]["IdGroups"];
                        /** @description Every group */
                        all?: boolean;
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
    "/api/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Spellings that seem to be one player's */
        get: {
            parameters: {
                query?: {
                    /** @description Of this kind */
                    game?: string;
                    /** @description With this in either name, in any letter case */
                    player?: string;
                    /** @description Of this player as White, by whole words of the name */
                    white?: string;
                    /** @description Of this player as Black */
                    black?: string;
                    /** @description Of this player with either colour; twice, of two against each other */
                    name?: string[];
                    /** @description With this tag */
                    tag?: string[];
                    /** @description With this result: 1-0, 0-1, 1/2-1/2 or * */
                    result?: string;
                    /** @description Known to be from this date or later */
                    since?: string;
                    /** @description Known to be from this date or earlier */
                    until?: string;
                    /** @description With both ratings in this range */
                    elo?: string;
                    /** @description With an opening code in this range; C6 is C60..C69 */
                    eco?: string;
                    /** @description With this in the name of their opening */
                    opening?: string;
                    /** @description Of this many single moves */
                    moves?: string;
                    /** @description That reached this position */
                    reached?: string[];
                    /** @description That reached the position after these moves, in any order */
                    line?: string;
                    /** @description In which this pattern occurs; `boardlog patterns` shows some */
                    pattern?: string;
                    /** @description The pattern may also occur with the colours swapped */
                    "either-side"?: boolean;
                    /** @description That are removed, instead of the others */
                    removed?: boolean;
                    /** @description Ordered by id, given, date, elo, moves, white, black, or a tag */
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
                /** @description Spellings that seem to be one player's */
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
                        /** @description The name, exactly as it is */
                        old: string;
                        /** @description As it should be */
                        new: string;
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
    "/api/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The commands that wrote, the newest first */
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
                /** @description The commands that wrote, the newest first */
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
    "/api/history/{id}/revert": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a whole command */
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
                    "application/json": Record<string, never>;
                };
            };
            responses: {
                /** @description Undo a whole command */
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Refusal: {
            code: string;
            message: string;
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
        Tags: {
            [key: string]: string;
        };
        IdGroups: number[][];
        /** @description A word for each cell: its index, and all the letters now on it, as in "6 21N" */
        Cells: string;
        /** @description As `export` writes it */
        File: string;
        Document: Record<string, never>;
        Secret: {
            /** @description Empty on a public server */
            token: string;
        };
        About: {
            version: string;
            read_only: boolean;
            has_engine: boolean;
            games: number;
            last_seq: number;
            stored: string[];
        };
        Kinds: {
            kinds: components["schemas"]["Kind"][];
        };
        Kind: {
            name: string;
            title: string;
            sides: string[];
            /** @enum {unknown} */
            layout: "grid" | "network";
            width: number;
            height: number;
            columns: string;
            rows: string;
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
            has_piece_letters: boolean;
            format: string;
            cells: {
                name: string;
                x: number;
                y: number;
                /** @enum {unknown} */
                ground: "light" | "dark" | "station" | "junction" | "tray";
                labelled: boolean;
            }[];
            routes: number[][];
            key: string[];
            patterns: {
                name: string;
                text: string;
                meaning: string;
            }[];
        };
        Event: {
            seq: number;
            id: number;
            type: string;
            version: number;
            game: string;
            time: string;
        };
        Game: {
            id: number;
            game: string;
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
            /** @description In a search, the move after which it first matched */
            move?: number;
        };
        /** @description The names that the filter took in, if a NAME took in several */
        Spellings: {
            name: string;
            games: number;
        }[];
        Games: {
            total: number;
            games: components["schemas"]["Game"][];
            /** @description Why nothing matches */
            hints?: string[];
            spellings?: components["schemas"]["Spellings"];
            warnings?: string[];
        };
        Shown: {
            id: number;
            game: string;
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
            move: number;
            fen: string;
            start: string;
            legal: string[];
        };
        Explored: {
            opening: string;
            moves: {
                move: string;
                games: number;
                results: {
                    [key: string]: number;
                };
                score: number | null;
                /** @description A side, or the NAME asked for */
                score_of: string;
                points: number;
                rated: number;
                elo_sum: number;
                /** @description The mean of both players */
                elo: number | null;
                last: string | null;
                eco: string | null;
                opening: string | null;
                depth: number;
                line: string[];
            }[];
            spellings?: components["schemas"]["Spellings"];
            warnings?: string[];
        };
        Stats: {
            groups: {
                key: string;
                games: number;
                results: {
                    [key: string]: number;
                };
                score: number | null;
                /** @description A side, or the NAME asked for */
                score_of: string;
                points: number;
                rated: number;
                elo_sum: number;
                /** @description The mean of both players */
                elo: number | null;
            }[];
            spellings?: components["schemas"]["Spellings"];
            warnings?: string[];
        };
        Players: {
            players: {
                name: string;
                games: number;
            }[];
        };
        Tree: {
            id: number;
            game: string;
            version: number;
            title: string;
            tags: components["schemas"]["Tags"];
            players: string[];
            ratings: (number | null)[];
            result: string;
            ending: string;
            opening: string;
            flaw: string;
            /** @description Twice the number of the first pair, and 1 more if the second side begins */
            first_half: number | null;
            start: {
                pieces: components["schemas"]["Cells"];
                status: number;
                frozen: number[];
                fen: string;
            };
            /** @description The main line, and then the variations */
            lines: {
                before: number;
                nodes: components["schemas"]["Node"][];
                preface?: string[];
            }[];
            phrases: string[];
        };
        /** @description The move; what it did and the status after it, as places in `phrases`; the cells that it changed; and more */
        Node: [
            string,
            number,
            number,
            components["schemas"]["Cells"],
            {
                fen: string;
                marked?: number[];
                taken?: components["schemas"]["Cells"];
                frozen?: number[];
                comments?: string[];
                glyphs?: string[];
                lines?: number[];
                clock?: number;
                eval?: number;
                mate?: number;
            }
        ];
        Versions: {
            versions: {
                version: number;
                type: string;
                change: number;
                command: string;
                time: string;
                what: string;
            }[];
        };
        Started: {
            id: number;
            version: number;
            warnings?: string[];
        };
        Written: {
            version: number;
            warnings?: string[];
        };
        Position: {
            game: string;
            fen: string;
            pieces: components["schemas"]["Cells"];
            status: string;
            frozen: number[];
            marked: number[];
            played: string[];
            /** @description Twice the number of the first pair, and 1 more if the second side begins */
            first_half: number | null;
            hand: {
                move: string;
                did: string;
                cells: number[];
                letter: string;
                becomes: string;
            }[];
        };
        Thought: {
            depth: number;
            line: string[];
            /** @description Hundredths of a pawn, for White */
            eval?: number;
            mate?: number;
        };
        ImportNews: {
            progress: {
                games: number;
                share: number;
            };
        } | {
            refusal: components["schemas"]["Refusal"];
            text: string;
        } | {
            done: {
                imported: number;
                duplicates: number;
                refused: number;
            };
        };
        Repaired: {
            /** @description Those that need mending */
            games: {
                game: number;
                complete: boolean;
                fault: string;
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
            }[];
        };
        Duplicates: {
            total: number;
            groups: {
                ids: number[];
                games: components["schemas"]["Game"][];
            }[];
            warnings?: string[];
        };
        Names: {
            groups: {
                names: string[];
                games: number[];
            }[];
            warnings?: string[];
        };
        Changed: {
            change: number | null;
            games: number;
            ids: number[];
            warnings?: string[];
        };
        History: {
            total: number;
            changes: {
                change: number;
                command: string;
                games: number;
                time: string;
                details: string;
                inferred?: boolean;
            }[];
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
export type Refusal = components['schemas']['Refusal'];
export type Tags = components['schemas']['Tags'];
export type IdGroups = components['schemas']['IdGroups'];
export type Cells = components['schemas']['Cells'];
export type File = components['schemas']['File'];
export type Document = components['schemas']['Document'];
export type Secret = components['schemas']['Secret'];
export type About = components['schemas']['About'];
export type Kinds = components['schemas']['Kinds'];
export type Kind = components['schemas']['Kind'];
export type Event = components['schemas']['Event'];
export type Game = components['schemas']['Game'];
export type Spellings = components['schemas']['Spellings'];
export type Games = components['schemas']['Games'];
export type Shown = components['schemas']['Shown'];
export type Explored = components['schemas']['Explored'];
export type Stats = components['schemas']['Stats'];
export type Players = components['schemas']['Players'];
export type Tree = components['schemas']['Tree'];
export type Node = components['schemas']['Node'];
export type Versions = components['schemas']['Versions'];
export type Started = components['schemas']['Started'];
export type Written = components['schemas']['Written'];
export type Position = components['schemas']['Position'];
export type Thought = components['schemas']['Thought'];
export type ImportNews = components['schemas']['ImportNews'];
export type Repaired = components['schemas']['Repaired'];
export type Duplicates = components['schemas']['Duplicates'];
export type Names = components['schemas']['Names'];
export type Changed = components['schemas']['Changed'];
export type History = components['schemas']['History'];
export type ResponseRefused = components['responses']['Refused'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
