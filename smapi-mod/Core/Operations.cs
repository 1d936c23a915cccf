using System.Text.Json;

namespace StardewBench.Core;

/// <summary>Carries out requests. Each is a sequence of nulls, one for each tick that it ran, and then its result.</summary>
internal sealed class Operations
{
    private readonly IGame game;
    private readonly string? saves;
    private readonly int version;
    private Connection? greeted;
    private Episode? episode;

    public Operations(IGame game, string? saves, int version) => (this.game, this.saves, this.version) = (game, saves, version);

    /// <summary>From the first reset on, the game moves only when a request moves it.</summary>
    public bool InControl { get; private set; }

    public long CommandsBegun { get; private set; }

    private Episode Episode => episode ?? throw new BridgeException(ErrorCode.NoWorld, "No farm is loaded. Send reset first.");

    public IEnumerable<object?> Run(Connection from, string op, JsonElement args)
    {
        if (op != "hello" && from != greeted) throw new BridgeException(ErrorCode.BadRequest, "A connection starts with hello.");
        return op switch
        {
            "hello" => new[] { Hello(from, Binder.Bind<HelloArgs>(args)) },
            "reset" => Reset(Binder.Bind<ResetArgs>(args)),
            "edit" => new[] { Edit(Binder.Bind<EditArgs>(args)) },
            "read" => new[] { Read(Binder.Bind<ReadArgs>(args)) },
            "begin" => new[] { Begin(Binder.Bind<Command>(args)) },
            "advance" => Advance(from, Binder.Bind<AdvanceArgs>(args)),
            _ => throw new BridgeException(ErrorCode.BadRequest, $"There is no operation called {op}."),
        };
    }

    private HelloResult Hello(Connection from, HelloArgs args)
    {
        if (args.Version != version) throw new BridgeException(ErrorCode.VersionMismatch, $"The mod speaks protocol version {version}, and the client version {args.Version}.");
        // The last read's reply may have been lost with the last connection.
        if (from != greeted) episode?.ForgetLastRead();
        greeted = from;
        return new(version, game.Backend, new(Wire.Actions.Keys, Wire.Edits.Keys));
    }

    private IEnumerable<object?> Reset(ResetArgs args)
    {
        Loading.Check(game, saves, args.Save);
        InControl = true;
        episode = null;
        foreach (object? tick in Ticking(Loading.Load(game, args.Save, args.Seed))) yield return tick;
        foreach (Edit edit in args.Edits) edit.Apply(game);
        foreach (object? tick in Ticking(Loading.Settle(game))) yield return tick;
        episode = new(game);
        yield return new Nothing();
    }

    private IEnumerable<object?> Ticking(IEnumerable<object?> steps)
    {
        foreach (object? step in steps)
        {
            game.Tick();
            yield return step;
        }
    }

    private Nothing Edit(EditArgs args)
    {
        Episode.Edit(args.Edits);
        return new();
    }

    private Delta Read(ReadArgs args) => Episode.Read(args.Full);

    private Nothing Begin(Command command)
    {
        Episode.Begin(command);
        CommandsBegun++;
        return new();
    }

    private IEnumerable<object?> Advance(Connection from, AdvanceArgs args)
    {
        long ticks = 0;
        List<CommandResult> ended = Episode.Poll();
        // The world does not run on for a client that has gone.
        while (ended.Count == 0 && ticks < args.Ticks && from.IsOpen)
        {
            ended = Episode.Tick();
            ticks++;
            if (ended.Count == 0) yield return null;
        }
        yield return new AdvanceResult(ticks, ended);
    }
}
