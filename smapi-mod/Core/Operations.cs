using System.Text.Json;

namespace StardewBench.Core;

/// <summary>Carries out requests. Each is a sequence of nulls, one for each tick that it ran, and then its result.</summary>
internal sealed class Operations
{
    private readonly IGame game;
    private readonly Launch launch;
    private readonly int version;
    private Connection? greeted;
    private Episode? episode;

    /// <summary>From the first reset on, the game moves only when a request moves it, or while it is live.</summary>
    private bool inControl;

    public Operations(IGame game, Launch launch, int version) => (this.game, this.launch, this.version, IsLive) = (game, launch, version, launch.ByOwner);

    public bool IsLive { get; private set; }

    public long CommandsBegun { get; private set; }

    private Episode Episode => episode ?? throw new BridgeException(
        ErrorCode.NoWorld,
        launch.ByOwner ? "No farm is attached. Load a save in the game, and send attach." : "No farm is loaded. Send reset first.");

    /// <summary>Runs the tick that a frame has of its own, if the world is not stepped.</summary>
    public void Pass()
    {
        if (launch.ByOwner && game.Stage != Stage.Playing)
        {
            // The person has left the farm.
            episode = null;
            game.Party.Dismiss();
        }
        if (inControl && !IsLive) return;
        if (episode is null)
        {
            game.Tick();
            return;
        }
        try
        {
            episode.Poll();
            episode.Tick();
        }
        catch (Exception error)
        {
            episode.Complain("A live tick", error);
        }
    }

    public IEnumerable<object?> Run(Connection from, string op, JsonElement args)
    {
        if (op != "hello" && from != greeted) throw new BridgeException(ErrorCode.BadRequest, "A connection starts with hello.");
        return op switch
        {
            "hello" => new[] { Hello(from, Binder.Bind<HelloArgs>(args)) },
            "reset" => Reset(Binder.Bind<ResetArgs>(args)),
            "edit" => new[] { Edit(Binder.Bind<EditArgs>(args)) },
            "read" => new[] { Read(Binder.Bind<ReadArgs>(args)) },
            "peek" => new[] { Peek(Binder.Bind<Nothing>(args)) },
            "begin" => new[] { Begin(Binder.Bind<Command>(args)) },
            "cancel" => new[] { Cancel(Binder.Bind<CancelArgs>(args)) },
            "live" => new[] { Live(Binder.Bind<LiveArgs>(args)) },
            "attach" => new[] { Attach(Binder.Bind<Nothing>(args)) },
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
        return new(version, game.Backend, new(Wire.Actions.Keys.ToList(), Wire.Edits.Keys.Where(type => type != "valley").ToList()));
    }

    private IEnumerable<object?> Reset(ResetArgs args)
    {
        if (launch.ByOwner) throw new BridgeException(ErrorCode.Unsupported, "This game was started by its owner, so it is never reset. Send attach.");
        Loading.Check(game, launch.Saves, args.Save);
        (inControl, IsLive) = (true, false);
        episode = null;
        FarmType type = args.Edits.OfType<FarmEdit>().FirstOrDefault()?.Farm ?? FarmType.Standard;
        foreach (object? tick in Ticking(Loading.Load(game, args.Save, args.Seed, type))) yield return tick;
        foreach (Edit edit in args.Edits) edit.Apply(game);
        foreach (object? tick in Ticking(Loading.Settle(game))) yield return tick;
        episode = new(game, alongside: false);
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

    private PeekResult Peek(Nothing nothing)
    {
        _ = Episode;
        return game.Peek();
    }

    private Nothing Begin(Command command)
    {
        Episode.Begin(command);
        CommandsBegun++;
        return new();
    }

    private Nothing Cancel(CancelArgs args)
    {
        Episode.Cancel(args.Player);
        return new();
    }

    private Nothing Live(LiveArgs args)
    {
        _ = Episode;
        if (launch.ByOwner && !args.Live) throw new BridgeException(ErrorCode.Unsupported, "A person is playing this game, so it is never frozen.");
        IsLive = args.Live;
        return new();
    }

    /// <summary>A client that comes back finds its companions as it left them.</summary>
    private AttachResult Attach(Nothing _)
    {
        if (!launch.ByOwner) throw new BridgeException(ErrorCode.Unsupported, "The benchmark started this game. Only one that its owner started can be attached to.");
        if (game.Stage != Stage.Playing || game.LoadedSave is not { } save) throw new BridgeException(ErrorCode.NoWorld, "No save is loaded. Load one in the game first.");
        episode ??= new(game, alongside: true);
        episode.ForgetLastRead();
        // The last client's ids mean nothing to this one.
        foreach ((string id, IPlayer _) in game.Party.Players) episode.Cancel(id);
        episode.Report();
        return new(save);
    }

    private IEnumerable<object?> Advance(Connection from, AdvanceArgs args)
    {
        long start = Episode.Clock;
        Episode.Poll();
        // The world does not run on for a client that has gone.
        while (!Episode.HasNews && Episode.Clock - start < args.Ticks && from.IsOpen)
        {
            if (!IsLive) Episode.Tick();
            if (!Episode.HasNews) yield return null;
        }
        yield return new AdvanceResult(Episode.Clock - start, Episode.Report());
    }
}
