using System.Diagnostics;
using System.Text.Json;

namespace StardewBench.Core;

/// <summary>Serves the pipe from the game's thread: one request at a time, in order, and a reply to every one.</summary>
public sealed class Engine : IDisposable
{
    /// <summary>How long a frame stays for further requests, so that a quick client does not pay a frame for each.</summary>
    private static readonly TimeSpan Linger = TimeSpan.FromMilliseconds(12);

    /// <summary>A live frame has a world to draw on time, so it stays only briefly, and only once it has had a request.</summary>
    private static readonly TimeSpan LiveLinger = TimeSpan.FromMilliseconds(3);

    private readonly IGame game;
    private readonly int speed;
    private readonly Operations operations;
    private readonly PipeServer server;
    private Job? job;

    public Engine(IGame game, Launch launch, int version = Wire.Version)
    {
        this.game = game;
        speed = launch.Speed;
        operations = new(game, launch, version);
        server = new(launch.Pipe, ifVacant: launch.ByOwner, game.Log);
    }

    public long CommandsBegun => operations.CommandsBegun;

    /// <summary>Each frame is one tick, so frames must come sixty a second.</summary>
    public bool IsLive => operations.IsLive;

    /// <summary>Called once a frame: in place of the game's own update, or after it in a game that is its owner's.</summary>
    public void Frame()
    {
        operations.Pass();
        bool served = false;
        var clock = Stopwatch.StartNew();
        for (int ticks = 0; ticks < (IsLive ? 1 : speed);)
        {
            if (job is null)
            {
                TimeSpan left = (IsLive ? LiveLinger : Linger) - clock.Elapsed;
                if (left <= TimeSpan.Zero || server.Take(IsLive && !served ? TimeSpan.Zero : left) is not { } line) return;
                (job, served) = (new(line, operations), true);
            }
            if (job.Step(game)) job = null;
            else ticks++;
        }
    }

    public void Dispose() => server.Dispose();

    private sealed class Job
    {
        private readonly Connection from;
        private readonly IEnumerator<object?> steps;
        private long? id;

        public Job(Line line, Operations operations)
        {
            from = line.From;
            steps = Steps(line.Bytes, operations).GetEnumerator();
        }

        /// <summary>Runs a tick of the request, or replies and returns true.</summary>
        public bool Step(IGame game)
        {
            try
            {
                if (steps.MoveNext() && steps.Current is null) return false;
                from.Send(Wire.Encode(new { id, result = steps.Current }));
            }
            catch (BridgeException refusal)
            {
                Refuse(refusal.Code, refusal.Message);
            }
            catch (Exception error)
            {
                game.Log($"Request {id} threw: {error}");
                Refuse(ErrorCode.Internal, $"{error.GetType().Name}: {error.Message}");
            }
            return true;
        }

        private void Refuse(ErrorCode code, string message) => from.Send(Wire.Encode(new { id, error = new { code, message } }));

        private IEnumerable<object?> Steps(byte[]? bytes, Operations operations)
        {
            JsonElement request = Parse(bytes);
            if (request.ValueKind != JsonValueKind.Object
                || !request.TryGetProperty("id", out JsonElement given)
                || given.ValueKind != JsonValueKind.Number
                || !given.TryGetInt64(out long number))
            {
                throw new BridgeException(ErrorCode.BadRequest, "A request is an object with a whole number as its id.");
            }
            id = number;
            if (!request.TryGetProperty("op", out JsonElement op) || !request.TryGetProperty("args", out JsonElement args))
            {
                throw new BridgeException(ErrorCode.BadRequest, "A request needs op and args.");
            }
            foreach (object? step in operations.Run(from, op.ToString(), args)) yield return step;
        }

        private static JsonElement Parse(byte[]? bytes)
        {
            if (bytes is null) throw new BridgeException(ErrorCode.BadRequest, $"A request is at most {Wire.MaxRequestBytes} bytes.");
            try
            {
                // The parser checks the encoding of a string only when the string is read.
                return JsonSerializer.Deserialize<JsonElement>(new System.Text.UTF8Encoding(false, true).GetString(bytes));
            }
            catch (Exception error) when (error is JsonException or ArgumentException)
            {
                throw new BridgeException(ErrorCode.BadRequest, $"The request is not UTF-8 JSON: {error.Message}");
            }
        }
    }
}
