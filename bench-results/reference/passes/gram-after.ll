define void @_pocl_kernel_gram_workgroup(ptr nocapture readonly %0, ptr nocapture readnone %1, i64 %2, i64 %3, i64 %4) local_unnamed_addr #3 {
  %.shuffle62.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.40.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.39.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.7.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.38.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.37.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.idxprom25.6.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.5.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.4.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.3.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.36.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.35.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.34.pocl_context.i.i = alloca [1 x [1 x [16 x <4 x i32>]]], align 64
  %.idxprom25.2.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.1.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.idxprom25.i.pocl_context.i.i = alloca [1 x [1 x [16 x i64]]], align 64
  %.33.pocl_context.i.i = alloca [1 x [1 x [16 x i32]]], align 64
  %.32.pocl_context.i.i = alloca [1 x [1 x [16 x i32]]], align 64
  %.add.ptr16.pocl_context.i.i = alloca [1 x [1 x [16 x ptr]]], align 64
  %.add.ptr13.pocl_context.i.i = alloca [1 x [1 x [16 x ptr]]], align 64
  %.sub8.pocl_context.i.i = alloca [1 x [1 x [16 x i32]]], align 64
  %.conv5.pocl_context.i.i = alloca [1 x [1 x [16 x i32]]], align 64
  %.sums.sroa.809.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.755.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.701.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.647.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.593.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.539.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.485.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.431.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.377.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.323.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.269.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.215.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.161.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.108.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.55.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.sums.sroa.0.0.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.top.0.i.ex_phi.pocl_context.i.i = alloca [1 x [1 x [16 x i32]]], align 64
  %.31.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.30.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.29.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.28.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.27.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.26.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.25.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.24.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.23.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.22.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.21.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.20.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.19.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.18.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.17.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.16.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.15.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.14.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.13.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.12.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.11.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.10.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.9.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.8.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.7.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.6.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.5.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.4.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.3.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.2.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.1.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.0.pocl_context.i.i = alloca [1 x [1 x [16 x <16 x float>]]], align 64
  %.add.ptr31.pocl_context.i.i = alloca [1 x [1 x [16 x ptr]]], align 64
  %.add.ptr26.pocl_context.i.i = alloca [1 x [1 x [16 x ptr]]], align 64
  %6 = load ptr, ptr %0, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr ptr, ptr %0, i64 1
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr ptr, ptr %0, i64 2
  %12 = load ptr, ptr %11, align 8
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr ptr, ptr %0, i64 3
  %15 = load ptr, ptr %14, align 8
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr ptr, ptr %0, i64 4
  %18 = load ptr, ptr %17, align 8
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr ptr, ptr %0, i64 5
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %21, align 8
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.shuffle62.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.40.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.39.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.7.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.38.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.37.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.6.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.5.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.4.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.3.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.36.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.35.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.34.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.2.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.1.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.idxprom25.i.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.33.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.32.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.add.ptr16.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.add.ptr13.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.sub8.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.conv5.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.809.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.755.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.701.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.647.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.593.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.539.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.485.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.431.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.377.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.323.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.269.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.215.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.161.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.108.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.55.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.sums.sroa.0.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.top.0.i.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.31.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.30.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.29.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.28.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.27.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.26.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.25.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.24.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.23.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.22.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.21.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.20.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.19.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.18.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.17.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.16.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.15.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.14.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.13.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.12.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.11.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.10.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.9.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.add.ptr31.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %.add.ptr26.pocl_context.i.i)
  %conv.i.i = trunc i64 %2 to i32
  %conv2.i.i = trunc i64 %3 to i32
  %conv3.i.i = uitofp i32 %conv.i.i to float
  %add.i.i = fadd float %conv3.i.i, 5.000000e-01
  %23 = tail call float @llvm.fmuladd.f32(float %add.i.i, float 8.000000e+00, float 1.000000e+00)
  %24 = tail call float @llvm.sqrt.f32(float %23)
  %sub.i.i = fadd float %24, -1.000000e+00
  %div.i.i = fmul float %sub.i.i, 5.000000e-01
  %conv5.i.i = fptoui float %div.i.i to i32
  %add6.i.i = add i32 %conv5.i.i, 1
  %mul.i.i = mul i32 %add6.i.i, %conv5.i.i
  %div7109.i.i = lshr i32 %mul.i.i, 1
  %sub8.i.i = sub i32 %conv.i.i, %div7109.i.i
  %mul9.i.i = mul i32 %16, %conv2.i.i
  %mul10.i.i = mul i32 %19, %mul9.i.i
  %idx.ext.i.i = zext i32 %mul10.i.i to i64
  %add.ptr.i.i = getelementptr inbounds float, ptr %7, i64 %idx.ext.i.i
  %mul11.i.i = shl i32 %conv5.i.i, 6
  %idx.ext12.i.i = zext i32 %mul11.i.i to i64
  %add.ptr13.i.i = getelementptr inbounds float, ptr %add.ptr.i.i, i64 %idx.ext12.i.i
  %mul14.i.i = shl i32 %sub8.i.i, 6
  %idx.ext15.i.i = zext i32 %mul14.i.i to i64
  %add.ptr16.i.i = getelementptr inbounds float, ptr %add.ptr.i.i, i64 %idx.ext15.i.i
  %sub.i.i.i = sub i32 %13, %mul9.i.i
  %25 = tail call i32 @llvm.umin.i32(i32 %16, i32 %sub.i.i.i)
  %26 = insertelement <4 x i32> poison, i32 %19, i64 0
  %shuffle62.i.i = shufflevector <4 x i32> %26, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %pregion_for_entry.entry.loopbarrier.prebarrier.i.i

pregion_for_entry.entry.loopbarrier.prebarrier.i.i: ; preds = %pregion_for_entry.entry.loopbarrier.prebarrier.i.i, %5
  %_local_id_x.i.0 = phi i64 [ 0, %5 ], [ %85, %pregion_for_entry.entry.loopbarrier.prebarrier.i.i ]
  %27 = getelementptr [1 x [1 x [16 x i32]]], ptr %.conv5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i32 %conv5.i.i, ptr %27, align 4, !llvm.access.group !35
  %28 = getelementptr [1 x [1 x [16 x i32]]], ptr %.sub8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i32 %sub8.i.i, ptr %28, align 4, !llvm.access.group !35
  %29 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr13.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store ptr %add.ptr13.i.i, ptr %29, align 8, !llvm.access.group !35
  %30 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr16.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store ptr %add.ptr16.i.i, ptr %30, align 8, !llvm.access.group !35
  %31 = getelementptr [1 x [1 x [16 x i32]]], ptr %.32.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i32 %25, ptr %31, align 4, !llvm.access.group !35
  %32 = trunc i64 %_local_id_x.i.0 to i32
  %33 = getelementptr [1 x [1 x [16 x i32]]], ptr %.33.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i32 %32, ptr %33, align 4, !llvm.access.group !35
  %34 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %_local_id_x.i.0, ptr %34, align 8, !llvm.access.group !35
  %conv16.1.i.i.i = add nuw nsw i32 %32, 16
  %idxprom25.1.i.i.i = zext i32 %conv16.1.i.i.i to i64
  %35 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.1.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.1.i.i.i, ptr %35, align 8, !llvm.access.group !35
  %conv16.2.i.i.i = add nuw nsw i32 %32, 32
  %idxprom25.2.i.i.i = zext i32 %conv16.2.i.i.i to i64
  %36 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.2.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.2.i.i.i, ptr %36, align 8, !llvm.access.group !35
  %conv16.3.i.i.i = add nuw nsw i32 %32, 48
  %37 = insertelement <4 x i32> poison, i32 %32, i64 0
  %38 = insertelement <4 x i32> %37, i32 %conv16.1.i.i.i, i64 1
  %39 = insertelement <4 x i32> %38, i32 %conv16.2.i.i.i, i64 2
  %40 = insertelement <4 x i32> %39, i32 %conv16.3.i.i.i, i64 3
  %41 = lshr <4 x i32> %40, <i32 2, i32 2, i32 2, i32 2>
  %42 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.34.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %41, ptr %42, align 16, !llvm.access.group !35
  %43 = shl <4 x i32> %40, <i32 4, i32 4, i32 4, i32 4>
  %44 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.35.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %43, ptr %44, align 16, !llvm.access.group !35
  %45 = and <4 x i32> %43, <i32 48, i32 48, i32 48, i32 48>
  %46 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.36.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %45, ptr %46, align 16, !llvm.access.group !35
  %idxprom25.3.i.i.i = zext i32 %conv16.3.i.i.i to i64
  %47 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.3.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.3.i.i.i, ptr %47, align 8, !llvm.access.group !35
  %shuffle64.i.i = shufflevector <4 x i32> %37, <4 x i32> poison, <4 x i32> zeroinitializer
  %48 = add <4 x i32> %shuffle64.i.i, <i32 64, i32 80, i32 96, i32 112>
  %49 = shl <4 x i32> %48, <i32 4, i32 4, i32 4, i32 4>
  %50 = extractelement <4 x i32> %48, i64 0
  %idxprom25.4.i.i.i = zext i32 %50 to i64
  %51 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.4.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.4.i.i.i, ptr %51, align 8, !llvm.access.group !35
  %52 = extractelement <4 x i32> %48, i64 1
  %idxprom25.5.i.i.i = zext i32 %52 to i64
  %53 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.5.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.5.i.i.i, ptr %53, align 8, !llvm.access.group !35
  %54 = extractelement <4 x i32> %48, i64 2
  %idxprom25.6.i.i.i = zext i32 %54 to i64
  %55 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.6.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.6.i.i.i, ptr %55, align 8, !llvm.access.group !35
  %56 = lshr <4 x i32> %48, <i32 2, i32 2, i32 2, i32 2>
  %57 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.37.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %56, ptr %57, align 16, !llvm.access.group !35
  %58 = and <4 x i32> %49, <i32 48, i32 48, i32 48, i32 48>
  %59 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.38.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %58, ptr %59, align 16, !llvm.access.group !35
  %60 = extractelement <4 x i32> %48, i64 3
  %idxprom25.7.i.i.i = zext i32 %60 to i64
  %61 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.7.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %idxprom25.7.i.i.i, ptr %61, align 8, !llvm.access.group !35
  %62 = shl nuw nsw i64 %_local_id_x.i.0, 2
  %63 = and i64 %62, 4294967288
  %64 = getelementptr [1 x [1 x [16 x i64]]], ptr %.39.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %63, ptr %64, align 8, !llvm.access.group !35
  %65 = and i64 %_local_id_x.i.0, 1
  %66 = getelementptr [1 x [1 x [16 x i64]]], ptr %.40.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i64 %65, ptr %66, align 8, !llvm.access.group !35
  %67 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.shuffle62.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <4 x i32> %shuffle62.i.i, ptr %67, align 16, !llvm.access.group !35
  %68 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.809.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %68, align 64, !llvm.access.group !35
  %69 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.755.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %69, align 64, !llvm.access.group !35
  %70 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.701.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %70, align 64, !llvm.access.group !35
  %71 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.647.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %71, align 64, !llvm.access.group !35
  %72 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.593.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %72, align 64, !llvm.access.group !35
  %73 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.539.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %73, align 64, !llvm.access.group !35
  %74 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.485.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %74, align 64, !llvm.access.group !35
  %75 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.431.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %75, align 64, !llvm.access.group !35
  %76 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.377.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %76, align 64, !llvm.access.group !35
  %77 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.323.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %77, align 64, !llvm.access.group !35
  %78 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.269.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %78, align 64, !llvm.access.group !35
  %79 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.215.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %79, align 64, !llvm.access.group !35
  %80 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.161.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %80, align 64, !llvm.access.group !35
  %81 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.108.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %81, align 64, !llvm.access.group !35
  %82 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.55.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %82, align 64, !llvm.access.group !35
  %83 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.0.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store <16 x float> zeroinitializer, ptr %83, align 64, !llvm.access.group !35
  %84 = getelementptr [1 x [1 x [16 x i32]]], ptr %.top.0.i.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.0
  store i32 0, ptr %84, align 4, !llvm.access.group !35
  %85 = add nuw nsw i64 %_local_id_x.i.0, 1
  %exitcond6.not = icmp eq i64 %85, 16
  br i1 %exitcond6.not, label %pregion_for_entry.do.body.i.prebarrier.i.i.preheader, label %pregion_for_entry.entry.loopbarrier.prebarrier.i.i, !llvm.loop !37

pregion_for_entry.do.body.i.prebarrier.i.i.preheader: ; preds = %pregion_for_entry.entry.loopbarrier.prebarrier.i.i
  br label %pregion_for_entry.do.body.i.prebarrier.i.i

pregion_for_entry.do.body.i.prebarrier.i.i:       ; preds = %pregion_for_entry.do.body.i.prebarrier.i.i.backedge, %pregion_for_entry.do.body.i.prebarrier.i.i.preheader
  %_local_id_x.i.1 = phi i64 [ %_local_id_x.i.1.be, %pregion_for_entry.do.body.i.prebarrier.i.i.backedge ], [ 0, %pregion_for_entry.do.body.i.prebarrier.i.i.preheader ]
  %86 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.809.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %87 = load <16 x float>, ptr %86, align 64, !llvm.access.group !39
  %88 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.16.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %87, ptr %88, align 64, !llvm.access.group !39
  %89 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.755.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %90 = load <16 x float>, ptr %89, align 64, !llvm.access.group !39
  %91 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.17.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %90, ptr %91, align 64, !llvm.access.group !39
  %92 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.701.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %93 = load <16 x float>, ptr %92, align 64, !llvm.access.group !39
  %94 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.18.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %93, ptr %94, align 64, !llvm.access.group !39
  %95 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.647.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %96 = load <16 x float>, ptr %95, align 64, !llvm.access.group !39
  %97 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.19.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %96, ptr %97, align 64, !llvm.access.group !39
  %98 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.593.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %99 = load <16 x float>, ptr %98, align 64, !llvm.access.group !39
  %100 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.20.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %99, ptr %100, align 64, !llvm.access.group !39
  %101 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.539.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %102 = load <16 x float>, ptr %101, align 64, !llvm.access.group !39
  %103 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.21.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %102, ptr %103, align 64, !llvm.access.group !39
  %104 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.485.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %105 = load <16 x float>, ptr %104, align 64, !llvm.access.group !39
  %106 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.22.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %105, ptr %106, align 64, !llvm.access.group !39
  %107 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.431.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %108 = load <16 x float>, ptr %107, align 64, !llvm.access.group !39
  %109 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.23.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %108, ptr %109, align 64, !llvm.access.group !39
  %110 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.377.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %111 = load <16 x float>, ptr %110, align 64, !llvm.access.group !39
  %112 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.24.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %111, ptr %112, align 64, !llvm.access.group !39
  %113 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.323.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %114 = load <16 x float>, ptr %113, align 64, !llvm.access.group !39
  %115 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.25.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %114, ptr %115, align 64, !llvm.access.group !39
  %116 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.269.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %117 = load <16 x float>, ptr %116, align 64, !llvm.access.group !39
  %118 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.26.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %117, ptr %118, align 64, !llvm.access.group !39
  %119 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.215.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %120 = load <16 x float>, ptr %119, align 64, !llvm.access.group !39
  %121 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.27.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %120, ptr %121, align 64, !llvm.access.group !39
  %122 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.161.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %123 = load <16 x float>, ptr %122, align 64, !llvm.access.group !39
  %124 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.28.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %123, ptr %124, align 64, !llvm.access.group !39
  %125 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.108.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %126 = load <16 x float>, ptr %125, align 64, !llvm.access.group !39
  %127 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.29.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %126, ptr %127, align 64, !llvm.access.group !39
  %128 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.55.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %129 = load <16 x float>, ptr %128, align 64, !llvm.access.group !39
  %130 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.30.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %129, ptr %130, align 64, !llvm.access.group !39
  %131 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.0.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %132 = load <16 x float>, ptr %131, align 64, !llvm.access.group !39
  %133 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.31.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  store <16 x float> %132, ptr %133, align 64, !llvm.access.group !39
  %134 = getelementptr [1 x [1 x [16 x i32]]], ptr %.top.0.i.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %135 = load i32, ptr %134, align 4, !llvm.access.group !39
  %rem.i.i.i = shl i32 %135, 3
  %mul10.i.i.i = and i32 %rem.i.i.i, 256
  %idx.ext.i.i.i = zext i32 %mul10.i.i.i to i64
  %add.ptr.i.i.i = getelementptr inbounds <16 x float>, ptr %22, i64 %idx.ext.i.i.i
  %add.ptr11.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 128
  %136 = insertelement <4 x i32> poison, i32 %135, i64 0
  %shuffle.i.i = shufflevector <4 x i32> %136, <4 x i32> poison, <4 x i32> zeroinitializer
  %137 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.34.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %138 = load <4 x i32>, ptr %137, align 16, !llvm.access.group !39
  %139 = add <4 x i32> %shuffle.i.i, %138
  %140 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %141 = load i64, ptr %140, align 8, !llvm.access.group !39
  %arrayidx26.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %141
  %arrayidx30.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %141
  %142 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.1.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %143 = load i64, ptr %142, align 8, !llvm.access.group !39
  %arrayidx26.1.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %143
  %arrayidx30.1.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %143
  %144 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.2.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %145 = load i64, ptr %144, align 8, !llvm.access.group !39
  %arrayidx26.2.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %145
  %arrayidx30.2.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %145
  %146 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.shuffle62.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %147 = load <4 x i32>, ptr %146, align 16, !llvm.access.group !39
  %148 = mul <4 x i32> %147, %139
  %149 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.36.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %150 = load <4 x i32>, ptr %149, align 16, !llvm.access.group !39
  %151 = add <4 x i32> %148, %150
  %152 = zext <4 x i32> %151 to <4 x i64>
  %153 = extractelement <4 x i64> %152, i64 0
  %154 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr13.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %155 = load ptr, ptr %154, align 8, !llvm.access.group !39
  %add.ptr24.i.i.i = getelementptr inbounds float, ptr %155, i64 %153
  %156 = load <16 x float>, ptr %add.ptr24.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %156, ptr %arrayidx26.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %157 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr16.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %158 = load ptr, ptr %157, align 8, !llvm.access.group !39
  %add.ptr28.i.i.i = getelementptr inbounds float, ptr %158, i64 %153
  %159 = load <16 x float>, ptr %add.ptr28.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %159, ptr %arrayidx30.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %160 = extractelement <4 x i64> %152, i64 1
  %add.ptr24.1.i.i.i = getelementptr inbounds float, ptr %155, i64 %160
  %161 = load <16 x float>, ptr %add.ptr24.1.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %161, ptr %arrayidx26.1.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.1.i.i.i = getelementptr inbounds float, ptr %158, i64 %160
  %162 = load <16 x float>, ptr %add.ptr28.1.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %162, ptr %arrayidx30.1.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %163 = extractelement <4 x i64> %152, i64 2
  %add.ptr24.2.i.i.i = getelementptr inbounds float, ptr %155, i64 %163
  %164 = load <16 x float>, ptr %add.ptr24.2.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %164, ptr %arrayidx26.2.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.2.i.i.i = getelementptr inbounds float, ptr %158, i64 %163
  %165 = load <16 x float>, ptr %add.ptr28.2.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %165, ptr %arrayidx30.2.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %166 = extractelement <4 x i64> %152, i64 3
  %add.ptr24.3.i.i.i = getelementptr inbounds float, ptr %155, i64 %166
  %167 = load <16 x float>, ptr %add.ptr24.3.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %168 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.3.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %169 = load i64, ptr %168, align 8, !llvm.access.group !39
  %arrayidx26.3.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %169
  store <16 x float> %167, ptr %arrayidx26.3.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.3.i.i.i = getelementptr inbounds float, ptr %158, i64 %166
  %170 = load <16 x float>, ptr %add.ptr28.3.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %arrayidx30.3.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %169
  store <16 x float> %170, ptr %arrayidx30.3.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %171 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.37.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %172 = load <4 x i32>, ptr %171, align 16, !llvm.access.group !39
  %173 = add <4 x i32> %172, %shuffle.i.i
  %174 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.4.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %175 = load i64, ptr %174, align 8, !llvm.access.group !39
  %arrayidx26.4.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %175
  %arrayidx30.4.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %175
  %176 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.5.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %177 = load i64, ptr %176, align 8, !llvm.access.group !39
  %arrayidx26.5.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %177
  %arrayidx30.5.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %177
  %178 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.6.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %179 = load i64, ptr %178, align 8, !llvm.access.group !39
  %arrayidx26.6.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %179
  %arrayidx30.6.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %179
  %180 = mul <4 x i32> %173, %147
  %181 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.38.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %182 = load <4 x i32>, ptr %181, align 16, !llvm.access.group !39
  %183 = add <4 x i32> %182, %180
  %184 = zext <4 x i32> %183 to <4 x i64>
  %185 = extractelement <4 x i64> %184, i64 0
  %add.ptr24.4.i.i.i = getelementptr inbounds float, ptr %155, i64 %185
  %186 = load <16 x float>, ptr %add.ptr24.4.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %186, ptr %arrayidx26.4.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.4.i.i.i = getelementptr inbounds float, ptr %158, i64 %185
  %187 = load <16 x float>, ptr %add.ptr28.4.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %187, ptr %arrayidx30.4.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %188 = extractelement <4 x i64> %184, i64 1
  %add.ptr24.5.i.i.i = getelementptr inbounds float, ptr %155, i64 %188
  %189 = load <16 x float>, ptr %add.ptr24.5.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %189, ptr %arrayidx26.5.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.5.i.i.i = getelementptr inbounds float, ptr %158, i64 %188
  %190 = load <16 x float>, ptr %add.ptr28.5.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %190, ptr %arrayidx30.5.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %191 = extractelement <4 x i64> %184, i64 2
  %add.ptr24.6.i.i.i = getelementptr inbounds float, ptr %155, i64 %191
  %192 = load <16 x float>, ptr %add.ptr24.6.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %192, ptr %arrayidx26.6.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.6.i.i.i = getelementptr inbounds float, ptr %158, i64 %191
  %193 = load <16 x float>, ptr %add.ptr28.6.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  store <16 x float> %193, ptr %arrayidx30.6.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %194 = extractelement <4 x i64> %184, i64 3
  %add.ptr24.7.i.i.i = getelementptr inbounds float, ptr %155, i64 %194
  %195 = load <16 x float>, ptr %add.ptr24.7.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %196 = getelementptr [1 x [1 x [16 x i64]]], ptr %.idxprom25.7.i.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.1
  %197 = load i64, ptr %196, align 8, !llvm.access.group !39
  %arrayidx26.7.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr.i.i.i, i64 %197
  store <16 x float> %195, ptr %arrayidx26.7.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %add.ptr28.7.i.i.i = getelementptr inbounds float, ptr %158, i64 %194
  %198 = load <16 x float>, ptr %add.ptr28.7.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %arrayidx30.7.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %197
  store <16 x float> %198, ptr %arrayidx30.7.i.i.i, align 64, !tbaa !41, !llvm.access.group !39
  %199 = add nuw nsw i64 %_local_id_x.i.1, 1
  %exitcond4.not = icmp eq i64 %199, 16
  br i1 %exitcond4.not, label %pregion_for_entry.do.body.i.postbarrier.i.i.preheader, label %pregion_for_entry.do.body.i.prebarrier.i.i.backedge

pregion_for_entry.do.body.i.prebarrier.i.i.backedge: ; preds = %pregion_for_end101.i.i, %pregion_for_entry.do.body.i.prebarrier.i.i
  %_local_id_x.i.1.be = phi i64 [ %199, %pregion_for_entry.do.body.i.prebarrier.i.i ], [ 0, %pregion_for_end101.i.i ]
  br label %pregion_for_entry.do.body.i.prebarrier.i.i, !llvm.loop !44

pregion_for_entry.do.body.i.postbarrier.i.i.preheader: ; preds = %pregion_for_entry.do.body.i.prebarrier.i.i
  %add81.i.i.i = add i32 %135, 32
  br label %pregion_for_entry.do.body.i.postbarrier.i.i

pregion_for_end101.i.i:                           ; preds = %pregion_for_entry.do.body.i.postbarrier.i.i
  %.lcssa = phi i32 [ %1085, %pregion_for_entry.do.body.i.postbarrier.i.i ]
  %cmp82.i.i.i = icmp ult i32 %add81.i.i.i, %.lcssa
  br i1 %cmp82.i.i.i, label %pregion_for_entry.do.body.i.prebarrier.i.i.backedge, label %pregion_for_entry.multiply_tile.exit.r_exit.i.i.preheader

pregion_for_entry.multiply_tile.exit.r_exit.i.i.preheader: ; preds = %pregion_for_end101.i.i
  %mul18.i.i = mul i32 %19, %conv2.i.i
  %mul19.i.i = mul i32 %mul18.i.i, %19
  %idx.ext20.i.i = zext i32 %mul19.i.i to i64
  %add.ptr21.i.i = getelementptr inbounds float, ptr %10, i64 %idx.ext20.i.i
  br label %pregion_for_entry.multiply_tile.exit.r_exit.i.i

pregion_for_entry.do.body.i.postbarrier.i.i:      ; preds = %pregion_for_entry.do.body.i.postbarrier.i.i, %pregion_for_entry.do.body.i.postbarrier.i.i.preheader
  %_local_id_x.i.2 = phi i64 [ %1103, %pregion_for_entry.do.body.i.postbarrier.i.i ], [ 0, %pregion_for_entry.do.body.i.postbarrier.i.i.preheader ]
  %200 = getelementptr [1 x [1 x [16 x i64]]], ptr %.39.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %201 = load i64, ptr %200, align 8, !llvm.access.group !46
  %add.ptr36.i.i.i = getelementptr inbounds float, ptr %add.ptr.i.i.i, i64 %201
  %202 = getelementptr [1 x [1 x [16 x i64]]], ptr %.40.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %203 = load i64, ptr %202, align 8, !llvm.access.group !46
  %add.ptr40.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr11.i.i.i, i64 %203
  %204 = load float, ptr %add.ptr36.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.i.i.i = insertelement <16 x float> poison, float %204, i64 0
  %splat.splat.i.i.i = shufflevector <16 x float> %splat.splatinsert.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %205 = load <16 x float>, ptr %add.ptr40.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %206 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.31.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %207 = load <16 x float>, ptr %206, align 64, !llvm.access.group !46
  %208 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.i, <16 x float> %205, <16 x float> %207)
  %arrayidx66.1.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 2
  %209 = load <16 x float>, ptr %arrayidx66.1.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %210 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.30.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %211 = load <16 x float>, ptr %210, align 64, !llvm.access.group !46
  %212 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.i, <16 x float> %209, <16 x float> %211)
  %arrayidx61.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1
  %213 = load float, ptr %arrayidx61.1.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.i.i.i = insertelement <16 x float> poison, float %213, i64 0
  %splat.splat.1129.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %214 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.29.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %215 = load <16 x float>, ptr %214, align 64, !llvm.access.group !46
  %216 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.i.i.i, <16 x float> %205, <16 x float> %215)
  %217 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.28.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %218 = load <16 x float>, ptr %217, align 64, !llvm.access.group !46
  %219 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.i.i.i, <16 x float> %209, <16 x float> %218)
  %arrayidx61.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 2
  %220 = load float, ptr %arrayidx61.2.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.i.i.i = insertelement <16 x float> poison, float %220, i64 0
  %splat.splat.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %221 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.27.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %222 = load <16 x float>, ptr %221, align 64, !llvm.access.group !46
  %223 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.i.i.i, <16 x float> %205, <16 x float> %222)
  %224 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.26.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %225 = load <16 x float>, ptr %224, align 64, !llvm.access.group !46
  %226 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.i.i.i, <16 x float> %209, <16 x float> %225)
  %arrayidx61.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 3
  %227 = load float, ptr %arrayidx61.3.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.i.i.i = insertelement <16 x float> poison, float %227, i64 0
  %splat.splat.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %228 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.25.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %229 = load <16 x float>, ptr %228, align 64, !llvm.access.group !46
  %230 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.i.i.i, <16 x float> %205, <16 x float> %229)
  %231 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.24.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %232 = load <16 x float>, ptr %231, align 64, !llvm.access.group !46
  %233 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.i.i.i, <16 x float> %209, <16 x float> %232)
  %arrayidx61.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 4
  %234 = load float, ptr %arrayidx61.4.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.i.i.i = insertelement <16 x float> poison, float %234, i64 0
  %splat.splat.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %235 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.23.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %236 = load <16 x float>, ptr %235, align 64, !llvm.access.group !46
  %237 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.i.i.i, <16 x float> %205, <16 x float> %236)
  %238 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.22.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %239 = load <16 x float>, ptr %238, align 64, !llvm.access.group !46
  %240 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.i.i.i, <16 x float> %209, <16 x float> %239)
  %arrayidx61.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 5
  %241 = load float, ptr %arrayidx61.5.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.i.i.i = insertelement <16 x float> poison, float %241, i64 0
  %splat.splat.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %242 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.21.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %243 = load <16 x float>, ptr %242, align 64, !llvm.access.group !46
  %244 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.i.i.i, <16 x float> %205, <16 x float> %243)
  %245 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.20.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %246 = load <16 x float>, ptr %245, align 64, !llvm.access.group !46
  %247 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.i.i.i, <16 x float> %209, <16 x float> %246)
  %arrayidx61.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 6
  %248 = load float, ptr %arrayidx61.6.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.i.i.i = insertelement <16 x float> poison, float %248, i64 0
  %splat.splat.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %249 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.19.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %250 = load <16 x float>, ptr %249, align 64, !llvm.access.group !46
  %251 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.i.i.i, <16 x float> %205, <16 x float> %250)
  %252 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.18.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %253 = load <16 x float>, ptr %252, align 64, !llvm.access.group !46
  %254 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.i.i.i, <16 x float> %209, <16 x float> %253)
  %arrayidx61.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 7
  %255 = load float, ptr %arrayidx61.7.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.i.i.i = insertelement <16 x float> poison, float %255, i64 0
  %splat.splat.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %256 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.17.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %257 = load <16 x float>, ptr %256, align 64, !llvm.access.group !46
  %258 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.i.i.i, <16 x float> %205, <16 x float> %257)
  %259 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.16.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %260 = load <16 x float>, ptr %259, align 64, !llvm.access.group !46
  %261 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.i.i.i, <16 x float> %209, <16 x float> %260)
  %arrayidx61.1135.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 64
  %262 = load float, ptr %arrayidx61.1135.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1136.i.i.i = insertelement <16 x float> poison, float %262, i64 0
  %splat.splat.1137.i.i.i = shufflevector <16 x float> %splat.splatinsert.1136.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.1138.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 4
  %263 = load <16 x float>, ptr %arrayidx66.1138.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %264 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1137.i.i.i, <16 x float> %263, <16 x float> %208)
  %arrayidx66.1.1141.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 6
  %265 = load <16 x float>, ptr %arrayidx66.1.1141.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %266 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1137.i.i.i, <16 x float> %265, <16 x float> %212)
  %arrayidx61.1.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 65
  %267 = load float, ptr %arrayidx61.1.1.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.1.i.i.i = insertelement <16 x float> poison, float %267, i64 0
  %splat.splat.1129.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %268 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.1.i.i.i, <16 x float> %263, <16 x float> %216)
  %269 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.1.i.i.i, <16 x float> %265, <16 x float> %219)
  %arrayidx61.2.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 66
  %270 = load float, ptr %arrayidx61.2.1.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.1.i.i.i = insertelement <16 x float> poison, float %270, i64 0
  %splat.splat.2.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %271 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.1.i.i.i, <16 x float> %263, <16 x float> %223)
  %272 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.1.i.i.i, <16 x float> %265, <16 x float> %226)
  %arrayidx61.3.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 67
  %273 = load float, ptr %arrayidx61.3.1.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.1.i.i.i = insertelement <16 x float> poison, float %273, i64 0
  %splat.splat.3.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %274 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.1.i.i.i, <16 x float> %263, <16 x float> %230)
  %275 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.1.i.i.i, <16 x float> %265, <16 x float> %233)
  %arrayidx61.4.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 68
  %276 = load float, ptr %arrayidx61.4.1.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.1.i.i.i = insertelement <16 x float> poison, float %276, i64 0
  %splat.splat.4.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %277 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.1.i.i.i, <16 x float> %263, <16 x float> %237)
  %278 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.1.i.i.i, <16 x float> %265, <16 x float> %240)
  %arrayidx61.5.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 69
  %279 = load float, ptr %arrayidx61.5.1.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.1.i.i.i = insertelement <16 x float> poison, float %279, i64 0
  %splat.splat.5.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %280 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.1.i.i.i, <16 x float> %263, <16 x float> %244)
  %281 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.1.i.i.i, <16 x float> %265, <16 x float> %247)
  %arrayidx61.6.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 70
  %282 = load float, ptr %arrayidx61.6.1.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.1.i.i.i = insertelement <16 x float> poison, float %282, i64 0
  %splat.splat.6.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %283 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.1.i.i.i, <16 x float> %263, <16 x float> %251)
  %284 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.1.i.i.i, <16 x float> %265, <16 x float> %254)
  %arrayidx61.7.1.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 71
  %285 = load float, ptr %arrayidx61.7.1.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.1.i.i.i = insertelement <16 x float> poison, float %285, i64 0
  %splat.splat.7.1.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.1.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %286 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.1.i.i.i, <16 x float> %263, <16 x float> %258)
  %287 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.1.i.i.i, <16 x float> %265, <16 x float> %261)
  %arrayidx61.2144.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 128
  %288 = load float, ptr %arrayidx61.2144.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2145.i.i.i = insertelement <16 x float> poison, float %288, i64 0
  %splat.splat.2146.i.i.i = shufflevector <16 x float> %splat.splatinsert.2145.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.2147.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 8
  %289 = load <16 x float>, ptr %arrayidx66.2147.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %290 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2146.i.i.i, <16 x float> %289, <16 x float> %264)
  %arrayidx66.1.2150.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 10
  %291 = load <16 x float>, ptr %arrayidx66.1.2150.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %292 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2146.i.i.i, <16 x float> %291, <16 x float> %266)
  %arrayidx61.1.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 129
  %293 = load float, ptr %arrayidx61.1.2.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.2.i.i.i = insertelement <16 x float> poison, float %293, i64 0
  %splat.splat.1129.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %294 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.2.i.i.i, <16 x float> %289, <16 x float> %268)
  %295 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.2.i.i.i, <16 x float> %291, <16 x float> %269)
  %arrayidx61.2.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 130
  %296 = load float, ptr %arrayidx61.2.2.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.2.i.i.i = insertelement <16 x float> poison, float %296, i64 0
  %splat.splat.2.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %297 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.2.i.i.i, <16 x float> %289, <16 x float> %271)
  %298 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.2.i.i.i, <16 x float> %291, <16 x float> %272)
  %arrayidx61.3.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 131
  %299 = load float, ptr %arrayidx61.3.2.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.2.i.i.i = insertelement <16 x float> poison, float %299, i64 0
  %splat.splat.3.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %300 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.2.i.i.i, <16 x float> %289, <16 x float> %274)
  %301 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.2.i.i.i, <16 x float> %291, <16 x float> %275)
  %arrayidx61.4.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 132
  %302 = load float, ptr %arrayidx61.4.2.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.2.i.i.i = insertelement <16 x float> poison, float %302, i64 0
  %splat.splat.4.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %303 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.2.i.i.i, <16 x float> %289, <16 x float> %277)
  %304 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.2.i.i.i, <16 x float> %291, <16 x float> %278)
  %arrayidx61.5.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 133
  %305 = load float, ptr %arrayidx61.5.2.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.2.i.i.i = insertelement <16 x float> poison, float %305, i64 0
  %splat.splat.5.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %306 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.2.i.i.i, <16 x float> %289, <16 x float> %280)
  %307 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.2.i.i.i, <16 x float> %291, <16 x float> %281)
  %arrayidx61.6.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 134
  %308 = load float, ptr %arrayidx61.6.2.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.2.i.i.i = insertelement <16 x float> poison, float %308, i64 0
  %splat.splat.6.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %309 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.2.i.i.i, <16 x float> %289, <16 x float> %283)
  %310 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.2.i.i.i, <16 x float> %291, <16 x float> %284)
  %arrayidx61.7.2.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 135
  %311 = load float, ptr %arrayidx61.7.2.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.2.i.i.i = insertelement <16 x float> poison, float %311, i64 0
  %splat.splat.7.2.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.2.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %312 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.2.i.i.i, <16 x float> %289, <16 x float> %286)
  %313 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.2.i.i.i, <16 x float> %291, <16 x float> %287)
  %arrayidx61.3153.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 192
  %314 = load float, ptr %arrayidx61.3153.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3154.i.i.i = insertelement <16 x float> poison, float %314, i64 0
  %splat.splat.3155.i.i.i = shufflevector <16 x float> %splat.splatinsert.3154.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.3156.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 12
  %315 = load <16 x float>, ptr %arrayidx66.3156.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %316 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3155.i.i.i, <16 x float> %315, <16 x float> %290)
  %arrayidx66.1.3159.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 14
  %317 = load <16 x float>, ptr %arrayidx66.1.3159.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %318 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3155.i.i.i, <16 x float> %317, <16 x float> %292)
  %arrayidx61.1.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 193
  %319 = load float, ptr %arrayidx61.1.3.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.3.i.i.i = insertelement <16 x float> poison, float %319, i64 0
  %splat.splat.1129.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %320 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.3.i.i.i, <16 x float> %315, <16 x float> %294)
  %321 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.3.i.i.i, <16 x float> %317, <16 x float> %295)
  %arrayidx61.2.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 194
  %322 = load float, ptr %arrayidx61.2.3.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.3.i.i.i = insertelement <16 x float> poison, float %322, i64 0
  %splat.splat.2.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %323 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.3.i.i.i, <16 x float> %315, <16 x float> %297)
  %324 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.3.i.i.i, <16 x float> %317, <16 x float> %298)
  %arrayidx61.3.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 195
  %325 = load float, ptr %arrayidx61.3.3.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.3.i.i.i = insertelement <16 x float> poison, float %325, i64 0
  %splat.splat.3.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %326 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.3.i.i.i, <16 x float> %315, <16 x float> %300)
  %327 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.3.i.i.i, <16 x float> %317, <16 x float> %301)
  %arrayidx61.4.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 196
  %328 = load float, ptr %arrayidx61.4.3.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.3.i.i.i = insertelement <16 x float> poison, float %328, i64 0
  %splat.splat.4.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %329 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.3.i.i.i, <16 x float> %315, <16 x float> %303)
  %330 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.3.i.i.i, <16 x float> %317, <16 x float> %304)
  %arrayidx61.5.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 197
  %331 = load float, ptr %arrayidx61.5.3.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.3.i.i.i = insertelement <16 x float> poison, float %331, i64 0
  %splat.splat.5.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %332 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.3.i.i.i, <16 x float> %315, <16 x float> %306)
  %333 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.3.i.i.i, <16 x float> %317, <16 x float> %307)
  %arrayidx61.6.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 198
  %334 = load float, ptr %arrayidx61.6.3.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.3.i.i.i = insertelement <16 x float> poison, float %334, i64 0
  %splat.splat.6.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %335 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.3.i.i.i, <16 x float> %315, <16 x float> %309)
  %336 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.3.i.i.i, <16 x float> %317, <16 x float> %310)
  %arrayidx61.7.3.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 199
  %337 = load float, ptr %arrayidx61.7.3.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.3.i.i.i = insertelement <16 x float> poison, float %337, i64 0
  %splat.splat.7.3.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.3.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %338 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.3.i.i.i, <16 x float> %315, <16 x float> %312)
  %339 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.3.i.i.i, <16 x float> %317, <16 x float> %313)
  %arrayidx61.4162.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 256
  %340 = load float, ptr %arrayidx61.4162.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4163.i.i.i = insertelement <16 x float> poison, float %340, i64 0
  %splat.splat.4164.i.i.i = shufflevector <16 x float> %splat.splatinsert.4163.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.4165.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 16
  %341 = load <16 x float>, ptr %arrayidx66.4165.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %342 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4164.i.i.i, <16 x float> %341, <16 x float> %316)
  %arrayidx66.1.4168.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 18
  %343 = load <16 x float>, ptr %arrayidx66.1.4168.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %344 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4164.i.i.i, <16 x float> %343, <16 x float> %318)
  %arrayidx61.1.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 257
  %345 = load float, ptr %arrayidx61.1.4.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.4.i.i.i = insertelement <16 x float> poison, float %345, i64 0
  %splat.splat.1129.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %346 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.4.i.i.i, <16 x float> %341, <16 x float> %320)
  %347 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.4.i.i.i, <16 x float> %343, <16 x float> %321)
  %arrayidx61.2.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 258
  %348 = load float, ptr %arrayidx61.2.4.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.4.i.i.i = insertelement <16 x float> poison, float %348, i64 0
  %splat.splat.2.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %349 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.4.i.i.i, <16 x float> %341, <16 x float> %323)
  %350 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.4.i.i.i, <16 x float> %343, <16 x float> %324)
  %arrayidx61.3.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 259
  %351 = load float, ptr %arrayidx61.3.4.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.4.i.i.i = insertelement <16 x float> poison, float %351, i64 0
  %splat.splat.3.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %352 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.4.i.i.i, <16 x float> %341, <16 x float> %326)
  %353 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.4.i.i.i, <16 x float> %343, <16 x float> %327)
  %arrayidx61.4.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 260
  %354 = load float, ptr %arrayidx61.4.4.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.4.i.i.i = insertelement <16 x float> poison, float %354, i64 0
  %splat.splat.4.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %355 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.4.i.i.i, <16 x float> %341, <16 x float> %329)
  %356 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.4.i.i.i, <16 x float> %343, <16 x float> %330)
  %arrayidx61.5.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 261
  %357 = load float, ptr %arrayidx61.5.4.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.4.i.i.i = insertelement <16 x float> poison, float %357, i64 0
  %splat.splat.5.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %358 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.4.i.i.i, <16 x float> %341, <16 x float> %332)
  %359 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.4.i.i.i, <16 x float> %343, <16 x float> %333)
  %arrayidx61.6.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 262
  %360 = load float, ptr %arrayidx61.6.4.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.4.i.i.i = insertelement <16 x float> poison, float %360, i64 0
  %splat.splat.6.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %361 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.4.i.i.i, <16 x float> %341, <16 x float> %335)
  %362 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.4.i.i.i, <16 x float> %343, <16 x float> %336)
  %arrayidx61.7.4.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 263
  %363 = load float, ptr %arrayidx61.7.4.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.4.i.i.i = insertelement <16 x float> poison, float %363, i64 0
  %splat.splat.7.4.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.4.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %364 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.4.i.i.i, <16 x float> %341, <16 x float> %338)
  %365 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.4.i.i.i, <16 x float> %343, <16 x float> %339)
  %arrayidx61.5171.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 320
  %366 = load float, ptr %arrayidx61.5171.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5172.i.i.i = insertelement <16 x float> poison, float %366, i64 0
  %splat.splat.5173.i.i.i = shufflevector <16 x float> %splat.splatinsert.5172.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.5174.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 20
  %367 = load <16 x float>, ptr %arrayidx66.5174.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %368 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5173.i.i.i, <16 x float> %367, <16 x float> %342)
  %arrayidx66.1.5177.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 22
  %369 = load <16 x float>, ptr %arrayidx66.1.5177.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %370 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5173.i.i.i, <16 x float> %369, <16 x float> %344)
  %arrayidx61.1.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 321
  %371 = load float, ptr %arrayidx61.1.5.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.5.i.i.i = insertelement <16 x float> poison, float %371, i64 0
  %splat.splat.1129.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %372 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.5.i.i.i, <16 x float> %367, <16 x float> %346)
  %373 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.5.i.i.i, <16 x float> %369, <16 x float> %347)
  %arrayidx61.2.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 322
  %374 = load float, ptr %arrayidx61.2.5.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.5.i.i.i = insertelement <16 x float> poison, float %374, i64 0
  %splat.splat.2.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %375 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.5.i.i.i, <16 x float> %367, <16 x float> %349)
  %376 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.5.i.i.i, <16 x float> %369, <16 x float> %350)
  %arrayidx61.3.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 323
  %377 = load float, ptr %arrayidx61.3.5.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.5.i.i.i = insertelement <16 x float> poison, float %377, i64 0
  %splat.splat.3.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %378 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.5.i.i.i, <16 x float> %367, <16 x float> %352)
  %379 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.5.i.i.i, <16 x float> %369, <16 x float> %353)
  %arrayidx61.4.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 324
  %380 = load float, ptr %arrayidx61.4.5.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.5.i.i.i = insertelement <16 x float> poison, float %380, i64 0
  %splat.splat.4.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %381 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.5.i.i.i, <16 x float> %367, <16 x float> %355)
  %382 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.5.i.i.i, <16 x float> %369, <16 x float> %356)
  %arrayidx61.5.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 325
  %383 = load float, ptr %arrayidx61.5.5.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.5.i.i.i = insertelement <16 x float> poison, float %383, i64 0
  %splat.splat.5.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %384 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.5.i.i.i, <16 x float> %367, <16 x float> %358)
  %385 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.5.i.i.i, <16 x float> %369, <16 x float> %359)
  %arrayidx61.6.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 326
  %386 = load float, ptr %arrayidx61.6.5.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.5.i.i.i = insertelement <16 x float> poison, float %386, i64 0
  %splat.splat.6.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %387 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.5.i.i.i, <16 x float> %367, <16 x float> %361)
  %388 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.5.i.i.i, <16 x float> %369, <16 x float> %362)
  %arrayidx61.7.5.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 327
  %389 = load float, ptr %arrayidx61.7.5.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.5.i.i.i = insertelement <16 x float> poison, float %389, i64 0
  %splat.splat.7.5.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.5.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %390 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.5.i.i.i, <16 x float> %367, <16 x float> %364)
  %391 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.5.i.i.i, <16 x float> %369, <16 x float> %365)
  %arrayidx61.6180.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 384
  %392 = load float, ptr %arrayidx61.6180.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6181.i.i.i = insertelement <16 x float> poison, float %392, i64 0
  %splat.splat.6182.i.i.i = shufflevector <16 x float> %splat.splatinsert.6181.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.6183.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 24
  %393 = load <16 x float>, ptr %arrayidx66.6183.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %394 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6182.i.i.i, <16 x float> %393, <16 x float> %368)
  %arrayidx66.1.6186.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 26
  %395 = load <16 x float>, ptr %arrayidx66.1.6186.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %396 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6182.i.i.i, <16 x float> %395, <16 x float> %370)
  %arrayidx61.1.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 385
  %397 = load float, ptr %arrayidx61.1.6.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.6.i.i.i = insertelement <16 x float> poison, float %397, i64 0
  %splat.splat.1129.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %398 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.6.i.i.i, <16 x float> %393, <16 x float> %372)
  %399 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.6.i.i.i, <16 x float> %395, <16 x float> %373)
  %arrayidx61.2.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 386
  %400 = load float, ptr %arrayidx61.2.6.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.6.i.i.i = insertelement <16 x float> poison, float %400, i64 0
  %splat.splat.2.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %401 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.6.i.i.i, <16 x float> %393, <16 x float> %375)
  %402 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.6.i.i.i, <16 x float> %395, <16 x float> %376)
  %arrayidx61.3.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 387
  %403 = load float, ptr %arrayidx61.3.6.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.6.i.i.i = insertelement <16 x float> poison, float %403, i64 0
  %splat.splat.3.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %404 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.6.i.i.i, <16 x float> %393, <16 x float> %378)
  %405 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.6.i.i.i, <16 x float> %395, <16 x float> %379)
  %arrayidx61.4.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 388
  %406 = load float, ptr %arrayidx61.4.6.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.6.i.i.i = insertelement <16 x float> poison, float %406, i64 0
  %splat.splat.4.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %407 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.6.i.i.i, <16 x float> %393, <16 x float> %381)
  %408 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.6.i.i.i, <16 x float> %395, <16 x float> %382)
  %arrayidx61.5.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 389
  %409 = load float, ptr %arrayidx61.5.6.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.6.i.i.i = insertelement <16 x float> poison, float %409, i64 0
  %splat.splat.5.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %410 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.6.i.i.i, <16 x float> %393, <16 x float> %384)
  %411 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.6.i.i.i, <16 x float> %395, <16 x float> %385)
  %arrayidx61.6.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 390
  %412 = load float, ptr %arrayidx61.6.6.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.6.i.i.i = insertelement <16 x float> poison, float %412, i64 0
  %splat.splat.6.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %413 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.6.i.i.i, <16 x float> %393, <16 x float> %387)
  %414 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.6.i.i.i, <16 x float> %395, <16 x float> %388)
  %arrayidx61.7.6.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 391
  %415 = load float, ptr %arrayidx61.7.6.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.6.i.i.i = insertelement <16 x float> poison, float %415, i64 0
  %splat.splat.7.6.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.6.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %416 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.6.i.i.i, <16 x float> %393, <16 x float> %390)
  %417 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.6.i.i.i, <16 x float> %395, <16 x float> %391)
  %arrayidx61.7189.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 448
  %418 = load float, ptr %arrayidx61.7189.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7190.i.i.i = insertelement <16 x float> poison, float %418, i64 0
  %splat.splat.7191.i.i.i = shufflevector <16 x float> %splat.splatinsert.7190.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.7192.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 28
  %419 = load <16 x float>, ptr %arrayidx66.7192.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %420 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7191.i.i.i, <16 x float> %419, <16 x float> %394)
  %arrayidx66.1.7195.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 30
  %421 = load <16 x float>, ptr %arrayidx66.1.7195.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %422 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7191.i.i.i, <16 x float> %421, <16 x float> %396)
  %arrayidx61.1.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 449
  %423 = load float, ptr %arrayidx61.1.7.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.7.i.i.i = insertelement <16 x float> poison, float %423, i64 0
  %splat.splat.1129.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %424 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.7.i.i.i, <16 x float> %419, <16 x float> %398)
  %425 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.7.i.i.i, <16 x float> %421, <16 x float> %399)
  %arrayidx61.2.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 450
  %426 = load float, ptr %arrayidx61.2.7.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.7.i.i.i = insertelement <16 x float> poison, float %426, i64 0
  %splat.splat.2.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %427 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.7.i.i.i, <16 x float> %419, <16 x float> %401)
  %428 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.7.i.i.i, <16 x float> %421, <16 x float> %402)
  %arrayidx61.3.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 451
  %429 = load float, ptr %arrayidx61.3.7.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.7.i.i.i = insertelement <16 x float> poison, float %429, i64 0
  %splat.splat.3.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %430 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.7.i.i.i, <16 x float> %419, <16 x float> %404)
  %431 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.7.i.i.i, <16 x float> %421, <16 x float> %405)
  %arrayidx61.4.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 452
  %432 = load float, ptr %arrayidx61.4.7.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.7.i.i.i = insertelement <16 x float> poison, float %432, i64 0
  %splat.splat.4.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %433 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.7.i.i.i, <16 x float> %419, <16 x float> %407)
  %434 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.7.i.i.i, <16 x float> %421, <16 x float> %408)
  %arrayidx61.5.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 453
  %435 = load float, ptr %arrayidx61.5.7.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.7.i.i.i = insertelement <16 x float> poison, float %435, i64 0
  %splat.splat.5.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %436 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.7.i.i.i, <16 x float> %419, <16 x float> %410)
  %437 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.7.i.i.i, <16 x float> %421, <16 x float> %411)
  %arrayidx61.6.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 454
  %438 = load float, ptr %arrayidx61.6.7.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.7.i.i.i = insertelement <16 x float> poison, float %438, i64 0
  %splat.splat.6.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %439 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.7.i.i.i, <16 x float> %419, <16 x float> %413)
  %440 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.7.i.i.i, <16 x float> %421, <16 x float> %414)
  %arrayidx61.7.7.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 455
  %441 = load float, ptr %arrayidx61.7.7.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.7.i.i.i = insertelement <16 x float> poison, float %441, i64 0
  %splat.splat.7.7.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.7.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %442 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.7.i.i.i, <16 x float> %419, <16 x float> %416)
  %443 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.7.i.i.i, <16 x float> %421, <16 x float> %417)
  %arrayidx61.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 512
  %444 = load float, ptr %arrayidx61.8.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.8.i.i.i = insertelement <16 x float> poison, float %444, i64 0
  %splat.splat.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.8.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 32
  %445 = load <16 x float>, ptr %arrayidx66.8.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %446 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.8.i.i.i, <16 x float> %445, <16 x float> %420)
  %arrayidx66.1.8.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 34
  %447 = load <16 x float>, ptr %arrayidx66.1.8.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %448 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.8.i.i.i, <16 x float> %447, <16 x float> %422)
  %arrayidx61.1.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 513
  %449 = load float, ptr %arrayidx61.1.8.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.8.i.i.i = insertelement <16 x float> poison, float %449, i64 0
  %splat.splat.1129.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %450 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.8.i.i.i, <16 x float> %445, <16 x float> %424)
  %451 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.8.i.i.i, <16 x float> %447, <16 x float> %425)
  %arrayidx61.2.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 514
  %452 = load float, ptr %arrayidx61.2.8.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.8.i.i.i = insertelement <16 x float> poison, float %452, i64 0
  %splat.splat.2.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %453 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.8.i.i.i, <16 x float> %445, <16 x float> %427)
  %454 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.8.i.i.i, <16 x float> %447, <16 x float> %428)
  %arrayidx61.3.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 515
  %455 = load float, ptr %arrayidx61.3.8.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.8.i.i.i = insertelement <16 x float> poison, float %455, i64 0
  %splat.splat.3.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %456 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.8.i.i.i, <16 x float> %445, <16 x float> %430)
  %457 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.8.i.i.i, <16 x float> %447, <16 x float> %431)
  %arrayidx61.4.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 516
  %458 = load float, ptr %arrayidx61.4.8.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.8.i.i.i = insertelement <16 x float> poison, float %458, i64 0
  %splat.splat.4.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %459 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.8.i.i.i, <16 x float> %445, <16 x float> %433)
  %460 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.8.i.i.i, <16 x float> %447, <16 x float> %434)
  %arrayidx61.5.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 517
  %461 = load float, ptr %arrayidx61.5.8.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.8.i.i.i = insertelement <16 x float> poison, float %461, i64 0
  %splat.splat.5.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %462 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.8.i.i.i, <16 x float> %445, <16 x float> %436)
  %463 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.8.i.i.i, <16 x float> %447, <16 x float> %437)
  %arrayidx61.6.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 518
  %464 = load float, ptr %arrayidx61.6.8.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.8.i.i.i = insertelement <16 x float> poison, float %464, i64 0
  %splat.splat.6.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %465 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.8.i.i.i, <16 x float> %445, <16 x float> %439)
  %466 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.8.i.i.i, <16 x float> %447, <16 x float> %440)
  %arrayidx61.7.8.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 519
  %467 = load float, ptr %arrayidx61.7.8.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.8.i.i.i = insertelement <16 x float> poison, float %467, i64 0
  %splat.splat.7.8.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.8.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %468 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.8.i.i.i, <16 x float> %445, <16 x float> %442)
  %469 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.8.i.i.i, <16 x float> %447, <16 x float> %443)
  %arrayidx61.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 576
  %470 = load float, ptr %arrayidx61.9.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.9.i.i.i = insertelement <16 x float> poison, float %470, i64 0
  %splat.splat.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.9.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 36
  %471 = load <16 x float>, ptr %arrayidx66.9.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %472 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.9.i.i.i, <16 x float> %471, <16 x float> %446)
  %arrayidx66.1.9.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 38
  %473 = load <16 x float>, ptr %arrayidx66.1.9.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %474 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.9.i.i.i, <16 x float> %473, <16 x float> %448)
  %arrayidx61.1.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 577
  %475 = load float, ptr %arrayidx61.1.9.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.9.i.i.i = insertelement <16 x float> poison, float %475, i64 0
  %splat.splat.1129.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %476 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.9.i.i.i, <16 x float> %471, <16 x float> %450)
  %477 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.9.i.i.i, <16 x float> %473, <16 x float> %451)
  %arrayidx61.2.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 578
  %478 = load float, ptr %arrayidx61.2.9.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.9.i.i.i = insertelement <16 x float> poison, float %478, i64 0
  %splat.splat.2.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %479 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.9.i.i.i, <16 x float> %471, <16 x float> %453)
  %480 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.9.i.i.i, <16 x float> %473, <16 x float> %454)
  %arrayidx61.3.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 579
  %481 = load float, ptr %arrayidx61.3.9.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.9.i.i.i = insertelement <16 x float> poison, float %481, i64 0
  %splat.splat.3.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %482 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.9.i.i.i, <16 x float> %471, <16 x float> %456)
  %483 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.9.i.i.i, <16 x float> %473, <16 x float> %457)
  %arrayidx61.4.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 580
  %484 = load float, ptr %arrayidx61.4.9.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.9.i.i.i = insertelement <16 x float> poison, float %484, i64 0
  %splat.splat.4.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %485 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.9.i.i.i, <16 x float> %471, <16 x float> %459)
  %486 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.9.i.i.i, <16 x float> %473, <16 x float> %460)
  %arrayidx61.5.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 581
  %487 = load float, ptr %arrayidx61.5.9.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.9.i.i.i = insertelement <16 x float> poison, float %487, i64 0
  %splat.splat.5.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %488 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.9.i.i.i, <16 x float> %471, <16 x float> %462)
  %489 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.9.i.i.i, <16 x float> %473, <16 x float> %463)
  %arrayidx61.6.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 582
  %490 = load float, ptr %arrayidx61.6.9.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.9.i.i.i = insertelement <16 x float> poison, float %490, i64 0
  %splat.splat.6.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %491 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.9.i.i.i, <16 x float> %471, <16 x float> %465)
  %492 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.9.i.i.i, <16 x float> %473, <16 x float> %466)
  %arrayidx61.7.9.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 583
  %493 = load float, ptr %arrayidx61.7.9.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.9.i.i.i = insertelement <16 x float> poison, float %493, i64 0
  %splat.splat.7.9.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.9.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %494 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.9.i.i.i, <16 x float> %471, <16 x float> %468)
  %495 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.9.i.i.i, <16 x float> %473, <16 x float> %469)
  %arrayidx61.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 640
  %496 = load float, ptr %arrayidx61.10.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.10.i.i.i = insertelement <16 x float> poison, float %496, i64 0
  %splat.splat.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.10.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 40
  %497 = load <16 x float>, ptr %arrayidx66.10.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %498 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.10.i.i.i, <16 x float> %497, <16 x float> %472)
  %arrayidx66.1.10.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 42
  %499 = load <16 x float>, ptr %arrayidx66.1.10.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %500 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.10.i.i.i, <16 x float> %499, <16 x float> %474)
  %arrayidx61.1.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 641
  %501 = load float, ptr %arrayidx61.1.10.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.10.i.i.i = insertelement <16 x float> poison, float %501, i64 0
  %splat.splat.1129.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %502 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.10.i.i.i, <16 x float> %497, <16 x float> %476)
  %503 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.10.i.i.i, <16 x float> %499, <16 x float> %477)
  %arrayidx61.2.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 642
  %504 = load float, ptr %arrayidx61.2.10.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.10.i.i.i = insertelement <16 x float> poison, float %504, i64 0
  %splat.splat.2.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %505 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.10.i.i.i, <16 x float> %497, <16 x float> %479)
  %506 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.10.i.i.i, <16 x float> %499, <16 x float> %480)
  %arrayidx61.3.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 643
  %507 = load float, ptr %arrayidx61.3.10.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.10.i.i.i = insertelement <16 x float> poison, float %507, i64 0
  %splat.splat.3.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %508 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.10.i.i.i, <16 x float> %497, <16 x float> %482)
  %509 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.10.i.i.i, <16 x float> %499, <16 x float> %483)
  %arrayidx61.4.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 644
  %510 = load float, ptr %arrayidx61.4.10.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.10.i.i.i = insertelement <16 x float> poison, float %510, i64 0
  %splat.splat.4.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %511 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.10.i.i.i, <16 x float> %497, <16 x float> %485)
  %512 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.10.i.i.i, <16 x float> %499, <16 x float> %486)
  %arrayidx61.5.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 645
  %513 = load float, ptr %arrayidx61.5.10.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.10.i.i.i = insertelement <16 x float> poison, float %513, i64 0
  %splat.splat.5.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %514 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.10.i.i.i, <16 x float> %497, <16 x float> %488)
  %515 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.10.i.i.i, <16 x float> %499, <16 x float> %489)
  %arrayidx61.6.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 646
  %516 = load float, ptr %arrayidx61.6.10.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.10.i.i.i = insertelement <16 x float> poison, float %516, i64 0
  %splat.splat.6.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %517 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.10.i.i.i, <16 x float> %497, <16 x float> %491)
  %518 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.10.i.i.i, <16 x float> %499, <16 x float> %492)
  %arrayidx61.7.10.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 647
  %519 = load float, ptr %arrayidx61.7.10.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.10.i.i.i = insertelement <16 x float> poison, float %519, i64 0
  %splat.splat.7.10.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.10.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %520 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.10.i.i.i, <16 x float> %497, <16 x float> %494)
  %521 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.10.i.i.i, <16 x float> %499, <16 x float> %495)
  %arrayidx61.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 704
  %522 = load float, ptr %arrayidx61.11.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.11.i.i.i = insertelement <16 x float> poison, float %522, i64 0
  %splat.splat.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.11.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 44
  %523 = load <16 x float>, ptr %arrayidx66.11.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %524 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.11.i.i.i, <16 x float> %523, <16 x float> %498)
  %arrayidx66.1.11.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 46
  %525 = load <16 x float>, ptr %arrayidx66.1.11.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %526 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.11.i.i.i, <16 x float> %525, <16 x float> %500)
  %arrayidx61.1.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 705
  %527 = load float, ptr %arrayidx61.1.11.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.11.i.i.i = insertelement <16 x float> poison, float %527, i64 0
  %splat.splat.1129.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %528 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.11.i.i.i, <16 x float> %523, <16 x float> %502)
  %529 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.11.i.i.i, <16 x float> %525, <16 x float> %503)
  %arrayidx61.2.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 706
  %530 = load float, ptr %arrayidx61.2.11.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.11.i.i.i = insertelement <16 x float> poison, float %530, i64 0
  %splat.splat.2.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %531 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.11.i.i.i, <16 x float> %523, <16 x float> %505)
  %532 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.11.i.i.i, <16 x float> %525, <16 x float> %506)
  %arrayidx61.3.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 707
  %533 = load float, ptr %arrayidx61.3.11.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.11.i.i.i = insertelement <16 x float> poison, float %533, i64 0
  %splat.splat.3.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %534 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.11.i.i.i, <16 x float> %523, <16 x float> %508)
  %535 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.11.i.i.i, <16 x float> %525, <16 x float> %509)
  %arrayidx61.4.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 708
  %536 = load float, ptr %arrayidx61.4.11.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.11.i.i.i = insertelement <16 x float> poison, float %536, i64 0
  %splat.splat.4.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %537 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.11.i.i.i, <16 x float> %523, <16 x float> %511)
  %538 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.11.i.i.i, <16 x float> %525, <16 x float> %512)
  %arrayidx61.5.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 709
  %539 = load float, ptr %arrayidx61.5.11.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.11.i.i.i = insertelement <16 x float> poison, float %539, i64 0
  %splat.splat.5.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %540 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.11.i.i.i, <16 x float> %523, <16 x float> %514)
  %541 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.11.i.i.i, <16 x float> %525, <16 x float> %515)
  %arrayidx61.6.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 710
  %542 = load float, ptr %arrayidx61.6.11.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.11.i.i.i = insertelement <16 x float> poison, float %542, i64 0
  %splat.splat.6.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %543 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.11.i.i.i, <16 x float> %523, <16 x float> %517)
  %544 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.11.i.i.i, <16 x float> %525, <16 x float> %518)
  %arrayidx61.7.11.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 711
  %545 = load float, ptr %arrayidx61.7.11.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.11.i.i.i = insertelement <16 x float> poison, float %545, i64 0
  %splat.splat.7.11.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.11.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %546 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.11.i.i.i, <16 x float> %523, <16 x float> %520)
  %547 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.11.i.i.i, <16 x float> %525, <16 x float> %521)
  %arrayidx61.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 768
  %548 = load float, ptr %arrayidx61.12.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.12.i.i.i = insertelement <16 x float> poison, float %548, i64 0
  %splat.splat.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.12.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 48
  %549 = load <16 x float>, ptr %arrayidx66.12.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %550 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.12.i.i.i, <16 x float> %549, <16 x float> %524)
  %arrayidx66.1.12.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 50
  %551 = load <16 x float>, ptr %arrayidx66.1.12.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %552 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.12.i.i.i, <16 x float> %551, <16 x float> %526)
  %arrayidx61.1.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 769
  %553 = load float, ptr %arrayidx61.1.12.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.12.i.i.i = insertelement <16 x float> poison, float %553, i64 0
  %splat.splat.1129.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %554 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.12.i.i.i, <16 x float> %549, <16 x float> %528)
  %555 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.12.i.i.i, <16 x float> %551, <16 x float> %529)
  %arrayidx61.2.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 770
  %556 = load float, ptr %arrayidx61.2.12.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.12.i.i.i = insertelement <16 x float> poison, float %556, i64 0
  %splat.splat.2.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %557 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.12.i.i.i, <16 x float> %549, <16 x float> %531)
  %558 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.12.i.i.i, <16 x float> %551, <16 x float> %532)
  %arrayidx61.3.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 771
  %559 = load float, ptr %arrayidx61.3.12.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.12.i.i.i = insertelement <16 x float> poison, float %559, i64 0
  %splat.splat.3.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %560 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.12.i.i.i, <16 x float> %549, <16 x float> %534)
  %561 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.12.i.i.i, <16 x float> %551, <16 x float> %535)
  %arrayidx61.4.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 772
  %562 = load float, ptr %arrayidx61.4.12.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.12.i.i.i = insertelement <16 x float> poison, float %562, i64 0
  %splat.splat.4.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %563 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.12.i.i.i, <16 x float> %549, <16 x float> %537)
  %564 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.12.i.i.i, <16 x float> %551, <16 x float> %538)
  %arrayidx61.5.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 773
  %565 = load float, ptr %arrayidx61.5.12.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.12.i.i.i = insertelement <16 x float> poison, float %565, i64 0
  %splat.splat.5.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %566 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.12.i.i.i, <16 x float> %549, <16 x float> %540)
  %567 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.12.i.i.i, <16 x float> %551, <16 x float> %541)
  %arrayidx61.6.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 774
  %568 = load float, ptr %arrayidx61.6.12.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.12.i.i.i = insertelement <16 x float> poison, float %568, i64 0
  %splat.splat.6.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %569 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.12.i.i.i, <16 x float> %549, <16 x float> %543)
  %570 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.12.i.i.i, <16 x float> %551, <16 x float> %544)
  %arrayidx61.7.12.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 775
  %571 = load float, ptr %arrayidx61.7.12.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.12.i.i.i = insertelement <16 x float> poison, float %571, i64 0
  %splat.splat.7.12.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.12.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %572 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.12.i.i.i, <16 x float> %549, <16 x float> %546)
  %573 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.12.i.i.i, <16 x float> %551, <16 x float> %547)
  %arrayidx61.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 832
  %574 = load float, ptr %arrayidx61.13.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.13.i.i.i = insertelement <16 x float> poison, float %574, i64 0
  %splat.splat.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.13.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 52
  %575 = load <16 x float>, ptr %arrayidx66.13.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %576 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.13.i.i.i, <16 x float> %575, <16 x float> %550)
  %arrayidx66.1.13.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 54
  %577 = load <16 x float>, ptr %arrayidx66.1.13.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %578 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.13.i.i.i, <16 x float> %577, <16 x float> %552)
  %arrayidx61.1.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 833
  %579 = load float, ptr %arrayidx61.1.13.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.13.i.i.i = insertelement <16 x float> poison, float %579, i64 0
  %splat.splat.1129.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %580 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.13.i.i.i, <16 x float> %575, <16 x float> %554)
  %581 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.13.i.i.i, <16 x float> %577, <16 x float> %555)
  %arrayidx61.2.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 834
  %582 = load float, ptr %arrayidx61.2.13.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.13.i.i.i = insertelement <16 x float> poison, float %582, i64 0
  %splat.splat.2.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %583 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.13.i.i.i, <16 x float> %575, <16 x float> %557)
  %584 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.13.i.i.i, <16 x float> %577, <16 x float> %558)
  %arrayidx61.3.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 835
  %585 = load float, ptr %arrayidx61.3.13.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.13.i.i.i = insertelement <16 x float> poison, float %585, i64 0
  %splat.splat.3.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %586 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.13.i.i.i, <16 x float> %575, <16 x float> %560)
  %587 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.13.i.i.i, <16 x float> %577, <16 x float> %561)
  %arrayidx61.4.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 836
  %588 = load float, ptr %arrayidx61.4.13.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.13.i.i.i = insertelement <16 x float> poison, float %588, i64 0
  %splat.splat.4.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %589 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.13.i.i.i, <16 x float> %575, <16 x float> %563)
  %590 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.13.i.i.i, <16 x float> %577, <16 x float> %564)
  %arrayidx61.5.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 837
  %591 = load float, ptr %arrayidx61.5.13.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.13.i.i.i = insertelement <16 x float> poison, float %591, i64 0
  %splat.splat.5.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %592 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.13.i.i.i, <16 x float> %575, <16 x float> %566)
  %593 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.13.i.i.i, <16 x float> %577, <16 x float> %567)
  %arrayidx61.6.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 838
  %594 = load float, ptr %arrayidx61.6.13.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.13.i.i.i = insertelement <16 x float> poison, float %594, i64 0
  %splat.splat.6.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %595 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.13.i.i.i, <16 x float> %575, <16 x float> %569)
  %596 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.13.i.i.i, <16 x float> %577, <16 x float> %570)
  %arrayidx61.7.13.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 839
  %597 = load float, ptr %arrayidx61.7.13.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.13.i.i.i = insertelement <16 x float> poison, float %597, i64 0
  %splat.splat.7.13.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.13.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %598 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.13.i.i.i, <16 x float> %575, <16 x float> %572)
  %599 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.13.i.i.i, <16 x float> %577, <16 x float> %573)
  %arrayidx61.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 896
  %600 = load float, ptr %arrayidx61.14.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.14.i.i.i = insertelement <16 x float> poison, float %600, i64 0
  %splat.splat.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.14.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 56
  %601 = load <16 x float>, ptr %arrayidx66.14.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %602 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.14.i.i.i, <16 x float> %601, <16 x float> %576)
  %arrayidx66.1.14.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 58
  %603 = load <16 x float>, ptr %arrayidx66.1.14.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %604 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.14.i.i.i, <16 x float> %603, <16 x float> %578)
  %arrayidx61.1.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 897
  %605 = load float, ptr %arrayidx61.1.14.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.14.i.i.i = insertelement <16 x float> poison, float %605, i64 0
  %splat.splat.1129.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %606 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.14.i.i.i, <16 x float> %601, <16 x float> %580)
  %607 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.14.i.i.i, <16 x float> %603, <16 x float> %581)
  %arrayidx61.2.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 898
  %608 = load float, ptr %arrayidx61.2.14.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.14.i.i.i = insertelement <16 x float> poison, float %608, i64 0
  %splat.splat.2.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %609 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.14.i.i.i, <16 x float> %601, <16 x float> %583)
  %610 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.14.i.i.i, <16 x float> %603, <16 x float> %584)
  %arrayidx61.3.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 899
  %611 = load float, ptr %arrayidx61.3.14.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.14.i.i.i = insertelement <16 x float> poison, float %611, i64 0
  %splat.splat.3.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %612 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.14.i.i.i, <16 x float> %601, <16 x float> %586)
  %613 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.14.i.i.i, <16 x float> %603, <16 x float> %587)
  %arrayidx61.4.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 900
  %614 = load float, ptr %arrayidx61.4.14.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.14.i.i.i = insertelement <16 x float> poison, float %614, i64 0
  %splat.splat.4.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %615 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.14.i.i.i, <16 x float> %601, <16 x float> %589)
  %616 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.14.i.i.i, <16 x float> %603, <16 x float> %590)
  %arrayidx61.5.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 901
  %617 = load float, ptr %arrayidx61.5.14.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.14.i.i.i = insertelement <16 x float> poison, float %617, i64 0
  %splat.splat.5.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %618 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.14.i.i.i, <16 x float> %601, <16 x float> %592)
  %619 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.14.i.i.i, <16 x float> %603, <16 x float> %593)
  %arrayidx61.6.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 902
  %620 = load float, ptr %arrayidx61.6.14.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.14.i.i.i = insertelement <16 x float> poison, float %620, i64 0
  %splat.splat.6.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %621 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.14.i.i.i, <16 x float> %601, <16 x float> %595)
  %622 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.14.i.i.i, <16 x float> %603, <16 x float> %596)
  %arrayidx61.7.14.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 903
  %623 = load float, ptr %arrayidx61.7.14.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.14.i.i.i = insertelement <16 x float> poison, float %623, i64 0
  %splat.splat.7.14.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.14.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %624 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.14.i.i.i, <16 x float> %601, <16 x float> %598)
  %625 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.14.i.i.i, <16 x float> %603, <16 x float> %599)
  %arrayidx61.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 960
  %626 = load float, ptr %arrayidx61.15.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.15.i.i.i = insertelement <16 x float> poison, float %626, i64 0
  %splat.splat.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.15.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 60
  %627 = load <16 x float>, ptr %arrayidx66.15.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %628 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.15.i.i.i, <16 x float> %627, <16 x float> %602)
  %arrayidx66.1.15.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 62
  %629 = load <16 x float>, ptr %arrayidx66.1.15.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %630 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.15.i.i.i, <16 x float> %629, <16 x float> %604)
  %arrayidx61.1.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 961
  %631 = load float, ptr %arrayidx61.1.15.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.15.i.i.i = insertelement <16 x float> poison, float %631, i64 0
  %splat.splat.1129.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %632 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.15.i.i.i, <16 x float> %627, <16 x float> %606)
  %633 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.15.i.i.i, <16 x float> %629, <16 x float> %607)
  %arrayidx61.2.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 962
  %634 = load float, ptr %arrayidx61.2.15.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.15.i.i.i = insertelement <16 x float> poison, float %634, i64 0
  %splat.splat.2.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %635 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.15.i.i.i, <16 x float> %627, <16 x float> %609)
  %636 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.15.i.i.i, <16 x float> %629, <16 x float> %610)
  %arrayidx61.3.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 963
  %637 = load float, ptr %arrayidx61.3.15.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.15.i.i.i = insertelement <16 x float> poison, float %637, i64 0
  %splat.splat.3.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %638 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.15.i.i.i, <16 x float> %627, <16 x float> %612)
  %639 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.15.i.i.i, <16 x float> %629, <16 x float> %613)
  %arrayidx61.4.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 964
  %640 = load float, ptr %arrayidx61.4.15.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.15.i.i.i = insertelement <16 x float> poison, float %640, i64 0
  %splat.splat.4.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %641 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.15.i.i.i, <16 x float> %627, <16 x float> %615)
  %642 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.15.i.i.i, <16 x float> %629, <16 x float> %616)
  %arrayidx61.5.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 965
  %643 = load float, ptr %arrayidx61.5.15.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.15.i.i.i = insertelement <16 x float> poison, float %643, i64 0
  %splat.splat.5.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %644 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.15.i.i.i, <16 x float> %627, <16 x float> %618)
  %645 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.15.i.i.i, <16 x float> %629, <16 x float> %619)
  %arrayidx61.6.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 966
  %646 = load float, ptr %arrayidx61.6.15.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.15.i.i.i = insertelement <16 x float> poison, float %646, i64 0
  %splat.splat.6.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %647 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.15.i.i.i, <16 x float> %627, <16 x float> %621)
  %648 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.15.i.i.i, <16 x float> %629, <16 x float> %622)
  %arrayidx61.7.15.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 967
  %649 = load float, ptr %arrayidx61.7.15.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.15.i.i.i = insertelement <16 x float> poison, float %649, i64 0
  %splat.splat.7.15.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.15.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %650 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.15.i.i.i, <16 x float> %627, <16 x float> %624)
  %651 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.15.i.i.i, <16 x float> %629, <16 x float> %625)
  %arrayidx61.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1024
  %652 = load float, ptr %arrayidx61.16.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.16.i.i.i = insertelement <16 x float> poison, float %652, i64 0
  %splat.splat.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.16.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 64
  %653 = load <16 x float>, ptr %arrayidx66.16.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %654 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.16.i.i.i, <16 x float> %653, <16 x float> %628)
  %arrayidx66.1.16.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 66
  %655 = load <16 x float>, ptr %arrayidx66.1.16.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %656 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.16.i.i.i, <16 x float> %655, <16 x float> %630)
  %arrayidx61.1.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1025
  %657 = load float, ptr %arrayidx61.1.16.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.16.i.i.i = insertelement <16 x float> poison, float %657, i64 0
  %splat.splat.1129.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %658 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.16.i.i.i, <16 x float> %653, <16 x float> %632)
  %659 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.16.i.i.i, <16 x float> %655, <16 x float> %633)
  %arrayidx61.2.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1026
  %660 = load float, ptr %arrayidx61.2.16.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.16.i.i.i = insertelement <16 x float> poison, float %660, i64 0
  %splat.splat.2.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %661 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.16.i.i.i, <16 x float> %653, <16 x float> %635)
  %662 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.16.i.i.i, <16 x float> %655, <16 x float> %636)
  %arrayidx61.3.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1027
  %663 = load float, ptr %arrayidx61.3.16.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.16.i.i.i = insertelement <16 x float> poison, float %663, i64 0
  %splat.splat.3.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %664 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.16.i.i.i, <16 x float> %653, <16 x float> %638)
  %665 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.16.i.i.i, <16 x float> %655, <16 x float> %639)
  %arrayidx61.4.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1028
  %666 = load float, ptr %arrayidx61.4.16.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.16.i.i.i = insertelement <16 x float> poison, float %666, i64 0
  %splat.splat.4.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %667 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.16.i.i.i, <16 x float> %653, <16 x float> %641)
  %668 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.16.i.i.i, <16 x float> %655, <16 x float> %642)
  %arrayidx61.5.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1029
  %669 = load float, ptr %arrayidx61.5.16.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.16.i.i.i = insertelement <16 x float> poison, float %669, i64 0
  %splat.splat.5.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %670 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.16.i.i.i, <16 x float> %653, <16 x float> %644)
  %671 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.16.i.i.i, <16 x float> %655, <16 x float> %645)
  %arrayidx61.6.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1030
  %672 = load float, ptr %arrayidx61.6.16.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.16.i.i.i = insertelement <16 x float> poison, float %672, i64 0
  %splat.splat.6.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %673 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.16.i.i.i, <16 x float> %653, <16 x float> %647)
  %674 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.16.i.i.i, <16 x float> %655, <16 x float> %648)
  %arrayidx61.7.16.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1031
  %675 = load float, ptr %arrayidx61.7.16.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.16.i.i.i = insertelement <16 x float> poison, float %675, i64 0
  %splat.splat.7.16.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.16.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %676 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.16.i.i.i, <16 x float> %653, <16 x float> %650)
  %677 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.16.i.i.i, <16 x float> %655, <16 x float> %651)
  %arrayidx61.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1088
  %678 = load float, ptr %arrayidx61.17.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.17.i.i.i = insertelement <16 x float> poison, float %678, i64 0
  %splat.splat.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.17.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 68
  %679 = load <16 x float>, ptr %arrayidx66.17.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %680 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.17.i.i.i, <16 x float> %679, <16 x float> %654)
  %arrayidx66.1.17.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 70
  %681 = load <16 x float>, ptr %arrayidx66.1.17.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %682 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.17.i.i.i, <16 x float> %681, <16 x float> %656)
  %arrayidx61.1.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1089
  %683 = load float, ptr %arrayidx61.1.17.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.17.i.i.i = insertelement <16 x float> poison, float %683, i64 0
  %splat.splat.1129.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %684 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.17.i.i.i, <16 x float> %679, <16 x float> %658)
  %685 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.17.i.i.i, <16 x float> %681, <16 x float> %659)
  %arrayidx61.2.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1090
  %686 = load float, ptr %arrayidx61.2.17.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.17.i.i.i = insertelement <16 x float> poison, float %686, i64 0
  %splat.splat.2.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %687 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.17.i.i.i, <16 x float> %679, <16 x float> %661)
  %688 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.17.i.i.i, <16 x float> %681, <16 x float> %662)
  %arrayidx61.3.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1091
  %689 = load float, ptr %arrayidx61.3.17.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.17.i.i.i = insertelement <16 x float> poison, float %689, i64 0
  %splat.splat.3.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %690 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.17.i.i.i, <16 x float> %679, <16 x float> %664)
  %691 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.17.i.i.i, <16 x float> %681, <16 x float> %665)
  %arrayidx61.4.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1092
  %692 = load float, ptr %arrayidx61.4.17.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.17.i.i.i = insertelement <16 x float> poison, float %692, i64 0
  %splat.splat.4.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %693 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.17.i.i.i, <16 x float> %679, <16 x float> %667)
  %694 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.17.i.i.i, <16 x float> %681, <16 x float> %668)
  %arrayidx61.5.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1093
  %695 = load float, ptr %arrayidx61.5.17.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.17.i.i.i = insertelement <16 x float> poison, float %695, i64 0
  %splat.splat.5.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %696 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.17.i.i.i, <16 x float> %679, <16 x float> %670)
  %697 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.17.i.i.i, <16 x float> %681, <16 x float> %671)
  %arrayidx61.6.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1094
  %698 = load float, ptr %arrayidx61.6.17.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.17.i.i.i = insertelement <16 x float> poison, float %698, i64 0
  %splat.splat.6.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %699 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.17.i.i.i, <16 x float> %679, <16 x float> %673)
  %700 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.17.i.i.i, <16 x float> %681, <16 x float> %674)
  %arrayidx61.7.17.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1095
  %701 = load float, ptr %arrayidx61.7.17.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.17.i.i.i = insertelement <16 x float> poison, float %701, i64 0
  %splat.splat.7.17.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.17.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %702 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.17.i.i.i, <16 x float> %679, <16 x float> %676)
  %703 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.17.i.i.i, <16 x float> %681, <16 x float> %677)
  %arrayidx61.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1152
  %704 = load float, ptr %arrayidx61.18.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.18.i.i.i = insertelement <16 x float> poison, float %704, i64 0
  %splat.splat.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.18.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 72
  %705 = load <16 x float>, ptr %arrayidx66.18.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %706 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.18.i.i.i, <16 x float> %705, <16 x float> %680)
  %arrayidx66.1.18.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 74
  %707 = load <16 x float>, ptr %arrayidx66.1.18.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %708 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.18.i.i.i, <16 x float> %707, <16 x float> %682)
  %arrayidx61.1.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1153
  %709 = load float, ptr %arrayidx61.1.18.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.18.i.i.i = insertelement <16 x float> poison, float %709, i64 0
  %splat.splat.1129.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %710 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.18.i.i.i, <16 x float> %705, <16 x float> %684)
  %711 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.18.i.i.i, <16 x float> %707, <16 x float> %685)
  %arrayidx61.2.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1154
  %712 = load float, ptr %arrayidx61.2.18.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.18.i.i.i = insertelement <16 x float> poison, float %712, i64 0
  %splat.splat.2.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %713 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.18.i.i.i, <16 x float> %705, <16 x float> %687)
  %714 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.18.i.i.i, <16 x float> %707, <16 x float> %688)
  %arrayidx61.3.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1155
  %715 = load float, ptr %arrayidx61.3.18.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.18.i.i.i = insertelement <16 x float> poison, float %715, i64 0
  %splat.splat.3.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %716 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.18.i.i.i, <16 x float> %705, <16 x float> %690)
  %717 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.18.i.i.i, <16 x float> %707, <16 x float> %691)
  %arrayidx61.4.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1156
  %718 = load float, ptr %arrayidx61.4.18.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.18.i.i.i = insertelement <16 x float> poison, float %718, i64 0
  %splat.splat.4.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %719 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.18.i.i.i, <16 x float> %705, <16 x float> %693)
  %720 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.18.i.i.i, <16 x float> %707, <16 x float> %694)
  %arrayidx61.5.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1157
  %721 = load float, ptr %arrayidx61.5.18.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.18.i.i.i = insertelement <16 x float> poison, float %721, i64 0
  %splat.splat.5.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %722 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.18.i.i.i, <16 x float> %705, <16 x float> %696)
  %723 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.18.i.i.i, <16 x float> %707, <16 x float> %697)
  %arrayidx61.6.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1158
  %724 = load float, ptr %arrayidx61.6.18.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.18.i.i.i = insertelement <16 x float> poison, float %724, i64 0
  %splat.splat.6.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %725 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.18.i.i.i, <16 x float> %705, <16 x float> %699)
  %726 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.18.i.i.i, <16 x float> %707, <16 x float> %700)
  %arrayidx61.7.18.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1159
  %727 = load float, ptr %arrayidx61.7.18.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.18.i.i.i = insertelement <16 x float> poison, float %727, i64 0
  %splat.splat.7.18.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.18.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %728 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.18.i.i.i, <16 x float> %705, <16 x float> %702)
  %729 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.18.i.i.i, <16 x float> %707, <16 x float> %703)
  %arrayidx61.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1216
  %730 = load float, ptr %arrayidx61.19.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.19.i.i.i = insertelement <16 x float> poison, float %730, i64 0
  %splat.splat.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.19.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 76
  %731 = load <16 x float>, ptr %arrayidx66.19.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %732 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.19.i.i.i, <16 x float> %731, <16 x float> %706)
  %arrayidx66.1.19.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 78
  %733 = load <16 x float>, ptr %arrayidx66.1.19.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %734 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.19.i.i.i, <16 x float> %733, <16 x float> %708)
  %arrayidx61.1.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1217
  %735 = load float, ptr %arrayidx61.1.19.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.19.i.i.i = insertelement <16 x float> poison, float %735, i64 0
  %splat.splat.1129.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %736 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.19.i.i.i, <16 x float> %731, <16 x float> %710)
  %737 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.19.i.i.i, <16 x float> %733, <16 x float> %711)
  %arrayidx61.2.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1218
  %738 = load float, ptr %arrayidx61.2.19.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.19.i.i.i = insertelement <16 x float> poison, float %738, i64 0
  %splat.splat.2.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %739 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.19.i.i.i, <16 x float> %731, <16 x float> %713)
  %740 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.19.i.i.i, <16 x float> %733, <16 x float> %714)
  %arrayidx61.3.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1219
  %741 = load float, ptr %arrayidx61.3.19.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.19.i.i.i = insertelement <16 x float> poison, float %741, i64 0
  %splat.splat.3.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %742 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.19.i.i.i, <16 x float> %731, <16 x float> %716)
  %743 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.19.i.i.i, <16 x float> %733, <16 x float> %717)
  %arrayidx61.4.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1220
  %744 = load float, ptr %arrayidx61.4.19.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.19.i.i.i = insertelement <16 x float> poison, float %744, i64 0
  %splat.splat.4.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %745 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.19.i.i.i, <16 x float> %731, <16 x float> %719)
  %746 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.19.i.i.i, <16 x float> %733, <16 x float> %720)
  %arrayidx61.5.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1221
  %747 = load float, ptr %arrayidx61.5.19.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.19.i.i.i = insertelement <16 x float> poison, float %747, i64 0
  %splat.splat.5.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %748 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.19.i.i.i, <16 x float> %731, <16 x float> %722)
  %749 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.19.i.i.i, <16 x float> %733, <16 x float> %723)
  %arrayidx61.6.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1222
  %750 = load float, ptr %arrayidx61.6.19.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.19.i.i.i = insertelement <16 x float> poison, float %750, i64 0
  %splat.splat.6.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %751 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.19.i.i.i, <16 x float> %731, <16 x float> %725)
  %752 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.19.i.i.i, <16 x float> %733, <16 x float> %726)
  %arrayidx61.7.19.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1223
  %753 = load float, ptr %arrayidx61.7.19.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.19.i.i.i = insertelement <16 x float> poison, float %753, i64 0
  %splat.splat.7.19.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.19.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %754 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.19.i.i.i, <16 x float> %731, <16 x float> %728)
  %755 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.19.i.i.i, <16 x float> %733, <16 x float> %729)
  %arrayidx61.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1280
  %756 = load float, ptr %arrayidx61.20.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.20.i.i.i = insertelement <16 x float> poison, float %756, i64 0
  %splat.splat.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.20.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 80
  %757 = load <16 x float>, ptr %arrayidx66.20.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %758 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.20.i.i.i, <16 x float> %757, <16 x float> %732)
  %arrayidx66.1.20.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 82
  %759 = load <16 x float>, ptr %arrayidx66.1.20.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %760 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.20.i.i.i, <16 x float> %759, <16 x float> %734)
  %arrayidx61.1.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1281
  %761 = load float, ptr %arrayidx61.1.20.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.20.i.i.i = insertelement <16 x float> poison, float %761, i64 0
  %splat.splat.1129.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %762 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.20.i.i.i, <16 x float> %757, <16 x float> %736)
  %763 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.20.i.i.i, <16 x float> %759, <16 x float> %737)
  %arrayidx61.2.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1282
  %764 = load float, ptr %arrayidx61.2.20.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.20.i.i.i = insertelement <16 x float> poison, float %764, i64 0
  %splat.splat.2.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %765 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.20.i.i.i, <16 x float> %757, <16 x float> %739)
  %766 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.20.i.i.i, <16 x float> %759, <16 x float> %740)
  %arrayidx61.3.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1283
  %767 = load float, ptr %arrayidx61.3.20.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.20.i.i.i = insertelement <16 x float> poison, float %767, i64 0
  %splat.splat.3.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %768 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.20.i.i.i, <16 x float> %757, <16 x float> %742)
  %769 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.20.i.i.i, <16 x float> %759, <16 x float> %743)
  %arrayidx61.4.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1284
  %770 = load float, ptr %arrayidx61.4.20.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.20.i.i.i = insertelement <16 x float> poison, float %770, i64 0
  %splat.splat.4.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %771 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.20.i.i.i, <16 x float> %757, <16 x float> %745)
  %772 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.20.i.i.i, <16 x float> %759, <16 x float> %746)
  %arrayidx61.5.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1285
  %773 = load float, ptr %arrayidx61.5.20.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.20.i.i.i = insertelement <16 x float> poison, float %773, i64 0
  %splat.splat.5.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %774 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.20.i.i.i, <16 x float> %757, <16 x float> %748)
  %775 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.20.i.i.i, <16 x float> %759, <16 x float> %749)
  %arrayidx61.6.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1286
  %776 = load float, ptr %arrayidx61.6.20.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.20.i.i.i = insertelement <16 x float> poison, float %776, i64 0
  %splat.splat.6.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %777 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.20.i.i.i, <16 x float> %757, <16 x float> %751)
  %778 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.20.i.i.i, <16 x float> %759, <16 x float> %752)
  %arrayidx61.7.20.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1287
  %779 = load float, ptr %arrayidx61.7.20.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.20.i.i.i = insertelement <16 x float> poison, float %779, i64 0
  %splat.splat.7.20.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.20.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %780 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.20.i.i.i, <16 x float> %757, <16 x float> %754)
  %781 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.20.i.i.i, <16 x float> %759, <16 x float> %755)
  %arrayidx61.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1344
  %782 = load float, ptr %arrayidx61.21.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.21.i.i.i = insertelement <16 x float> poison, float %782, i64 0
  %splat.splat.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.21.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 84
  %783 = load <16 x float>, ptr %arrayidx66.21.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %784 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.21.i.i.i, <16 x float> %783, <16 x float> %758)
  %arrayidx66.1.21.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 86
  %785 = load <16 x float>, ptr %arrayidx66.1.21.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %786 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.21.i.i.i, <16 x float> %785, <16 x float> %760)
  %arrayidx61.1.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1345
  %787 = load float, ptr %arrayidx61.1.21.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.21.i.i.i = insertelement <16 x float> poison, float %787, i64 0
  %splat.splat.1129.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %788 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.21.i.i.i, <16 x float> %783, <16 x float> %762)
  %789 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.21.i.i.i, <16 x float> %785, <16 x float> %763)
  %arrayidx61.2.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1346
  %790 = load float, ptr %arrayidx61.2.21.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.21.i.i.i = insertelement <16 x float> poison, float %790, i64 0
  %splat.splat.2.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %791 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.21.i.i.i, <16 x float> %783, <16 x float> %765)
  %792 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.21.i.i.i, <16 x float> %785, <16 x float> %766)
  %arrayidx61.3.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1347
  %793 = load float, ptr %arrayidx61.3.21.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.21.i.i.i = insertelement <16 x float> poison, float %793, i64 0
  %splat.splat.3.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %794 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.21.i.i.i, <16 x float> %783, <16 x float> %768)
  %795 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.21.i.i.i, <16 x float> %785, <16 x float> %769)
  %arrayidx61.4.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1348
  %796 = load float, ptr %arrayidx61.4.21.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.21.i.i.i = insertelement <16 x float> poison, float %796, i64 0
  %splat.splat.4.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %797 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.21.i.i.i, <16 x float> %783, <16 x float> %771)
  %798 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.21.i.i.i, <16 x float> %785, <16 x float> %772)
  %arrayidx61.5.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1349
  %799 = load float, ptr %arrayidx61.5.21.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.21.i.i.i = insertelement <16 x float> poison, float %799, i64 0
  %splat.splat.5.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %800 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.21.i.i.i, <16 x float> %783, <16 x float> %774)
  %801 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.21.i.i.i, <16 x float> %785, <16 x float> %775)
  %arrayidx61.6.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1350
  %802 = load float, ptr %arrayidx61.6.21.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.21.i.i.i = insertelement <16 x float> poison, float %802, i64 0
  %splat.splat.6.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %803 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.21.i.i.i, <16 x float> %783, <16 x float> %777)
  %804 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.21.i.i.i, <16 x float> %785, <16 x float> %778)
  %arrayidx61.7.21.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1351
  %805 = load float, ptr %arrayidx61.7.21.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.21.i.i.i = insertelement <16 x float> poison, float %805, i64 0
  %splat.splat.7.21.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.21.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %806 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.21.i.i.i, <16 x float> %783, <16 x float> %780)
  %807 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.21.i.i.i, <16 x float> %785, <16 x float> %781)
  %arrayidx61.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1408
  %808 = load float, ptr %arrayidx61.22.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.22.i.i.i = insertelement <16 x float> poison, float %808, i64 0
  %splat.splat.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.22.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 88
  %809 = load <16 x float>, ptr %arrayidx66.22.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %810 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.22.i.i.i, <16 x float> %809, <16 x float> %784)
  %arrayidx66.1.22.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 90
  %811 = load <16 x float>, ptr %arrayidx66.1.22.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %812 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.22.i.i.i, <16 x float> %811, <16 x float> %786)
  %arrayidx61.1.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1409
  %813 = load float, ptr %arrayidx61.1.22.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.22.i.i.i = insertelement <16 x float> poison, float %813, i64 0
  %splat.splat.1129.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %814 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.22.i.i.i, <16 x float> %809, <16 x float> %788)
  %815 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.22.i.i.i, <16 x float> %811, <16 x float> %789)
  %arrayidx61.2.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1410
  %816 = load float, ptr %arrayidx61.2.22.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.22.i.i.i = insertelement <16 x float> poison, float %816, i64 0
  %splat.splat.2.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %817 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.22.i.i.i, <16 x float> %809, <16 x float> %791)
  %818 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.22.i.i.i, <16 x float> %811, <16 x float> %792)
  %arrayidx61.3.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1411
  %819 = load float, ptr %arrayidx61.3.22.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.22.i.i.i = insertelement <16 x float> poison, float %819, i64 0
  %splat.splat.3.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %820 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.22.i.i.i, <16 x float> %809, <16 x float> %794)
  %821 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.22.i.i.i, <16 x float> %811, <16 x float> %795)
  %arrayidx61.4.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1412
  %822 = load float, ptr %arrayidx61.4.22.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.22.i.i.i = insertelement <16 x float> poison, float %822, i64 0
  %splat.splat.4.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %823 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.22.i.i.i, <16 x float> %809, <16 x float> %797)
  %824 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.22.i.i.i, <16 x float> %811, <16 x float> %798)
  %arrayidx61.5.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1413
  %825 = load float, ptr %arrayidx61.5.22.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.22.i.i.i = insertelement <16 x float> poison, float %825, i64 0
  %splat.splat.5.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %826 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.22.i.i.i, <16 x float> %809, <16 x float> %800)
  %827 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.22.i.i.i, <16 x float> %811, <16 x float> %801)
  %arrayidx61.6.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1414
  %828 = load float, ptr %arrayidx61.6.22.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.22.i.i.i = insertelement <16 x float> poison, float %828, i64 0
  %splat.splat.6.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %829 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.22.i.i.i, <16 x float> %809, <16 x float> %803)
  %830 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.22.i.i.i, <16 x float> %811, <16 x float> %804)
  %arrayidx61.7.22.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1415
  %831 = load float, ptr %arrayidx61.7.22.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.22.i.i.i = insertelement <16 x float> poison, float %831, i64 0
  %splat.splat.7.22.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.22.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %832 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.22.i.i.i, <16 x float> %809, <16 x float> %806)
  %833 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.22.i.i.i, <16 x float> %811, <16 x float> %807)
  %arrayidx61.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1472
  %834 = load float, ptr %arrayidx61.23.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.23.i.i.i = insertelement <16 x float> poison, float %834, i64 0
  %splat.splat.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.23.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 92
  %835 = load <16 x float>, ptr %arrayidx66.23.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %836 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.23.i.i.i, <16 x float> %835, <16 x float> %810)
  %arrayidx66.1.23.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 94
  %837 = load <16 x float>, ptr %arrayidx66.1.23.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %838 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.23.i.i.i, <16 x float> %837, <16 x float> %812)
  %arrayidx61.1.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1473
  %839 = load float, ptr %arrayidx61.1.23.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.23.i.i.i = insertelement <16 x float> poison, float %839, i64 0
  %splat.splat.1129.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %840 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.23.i.i.i, <16 x float> %835, <16 x float> %814)
  %841 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.23.i.i.i, <16 x float> %837, <16 x float> %815)
  %arrayidx61.2.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1474
  %842 = load float, ptr %arrayidx61.2.23.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.23.i.i.i = insertelement <16 x float> poison, float %842, i64 0
  %splat.splat.2.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %843 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.23.i.i.i, <16 x float> %835, <16 x float> %817)
  %844 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.23.i.i.i, <16 x float> %837, <16 x float> %818)
  %arrayidx61.3.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1475
  %845 = load float, ptr %arrayidx61.3.23.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.23.i.i.i = insertelement <16 x float> poison, float %845, i64 0
  %splat.splat.3.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %846 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.23.i.i.i, <16 x float> %835, <16 x float> %820)
  %847 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.23.i.i.i, <16 x float> %837, <16 x float> %821)
  %arrayidx61.4.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1476
  %848 = load float, ptr %arrayidx61.4.23.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.23.i.i.i = insertelement <16 x float> poison, float %848, i64 0
  %splat.splat.4.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %849 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.23.i.i.i, <16 x float> %835, <16 x float> %823)
  %850 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.23.i.i.i, <16 x float> %837, <16 x float> %824)
  %arrayidx61.5.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1477
  %851 = load float, ptr %arrayidx61.5.23.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.23.i.i.i = insertelement <16 x float> poison, float %851, i64 0
  %splat.splat.5.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %852 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.23.i.i.i, <16 x float> %835, <16 x float> %826)
  %853 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.23.i.i.i, <16 x float> %837, <16 x float> %827)
  %arrayidx61.6.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1478
  %854 = load float, ptr %arrayidx61.6.23.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.23.i.i.i = insertelement <16 x float> poison, float %854, i64 0
  %splat.splat.6.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %855 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.23.i.i.i, <16 x float> %835, <16 x float> %829)
  %856 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.23.i.i.i, <16 x float> %837, <16 x float> %830)
  %arrayidx61.7.23.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1479
  %857 = load float, ptr %arrayidx61.7.23.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.23.i.i.i = insertelement <16 x float> poison, float %857, i64 0
  %splat.splat.7.23.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.23.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %858 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.23.i.i.i, <16 x float> %835, <16 x float> %832)
  %859 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.23.i.i.i, <16 x float> %837, <16 x float> %833)
  %arrayidx61.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1536
  %860 = load float, ptr %arrayidx61.24.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.24.i.i.i = insertelement <16 x float> poison, float %860, i64 0
  %splat.splat.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.24.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 96
  %861 = load <16 x float>, ptr %arrayidx66.24.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %862 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.24.i.i.i, <16 x float> %861, <16 x float> %836)
  %arrayidx66.1.24.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 98
  %863 = load <16 x float>, ptr %arrayidx66.1.24.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %864 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.24.i.i.i, <16 x float> %863, <16 x float> %838)
  %arrayidx61.1.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1537
  %865 = load float, ptr %arrayidx61.1.24.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.24.i.i.i = insertelement <16 x float> poison, float %865, i64 0
  %splat.splat.1129.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %866 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.24.i.i.i, <16 x float> %861, <16 x float> %840)
  %867 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.24.i.i.i, <16 x float> %863, <16 x float> %841)
  %arrayidx61.2.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1538
  %868 = load float, ptr %arrayidx61.2.24.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.24.i.i.i = insertelement <16 x float> poison, float %868, i64 0
  %splat.splat.2.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %869 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.24.i.i.i, <16 x float> %861, <16 x float> %843)
  %870 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.24.i.i.i, <16 x float> %863, <16 x float> %844)
  %arrayidx61.3.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1539
  %871 = load float, ptr %arrayidx61.3.24.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.24.i.i.i = insertelement <16 x float> poison, float %871, i64 0
  %splat.splat.3.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %872 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.24.i.i.i, <16 x float> %861, <16 x float> %846)
  %873 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.24.i.i.i, <16 x float> %863, <16 x float> %847)
  %arrayidx61.4.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1540
  %874 = load float, ptr %arrayidx61.4.24.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.24.i.i.i = insertelement <16 x float> poison, float %874, i64 0
  %splat.splat.4.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %875 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.24.i.i.i, <16 x float> %861, <16 x float> %849)
  %876 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.24.i.i.i, <16 x float> %863, <16 x float> %850)
  %arrayidx61.5.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1541
  %877 = load float, ptr %arrayidx61.5.24.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.24.i.i.i = insertelement <16 x float> poison, float %877, i64 0
  %splat.splat.5.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %878 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.24.i.i.i, <16 x float> %861, <16 x float> %852)
  %879 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.24.i.i.i, <16 x float> %863, <16 x float> %853)
  %arrayidx61.6.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1542
  %880 = load float, ptr %arrayidx61.6.24.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.24.i.i.i = insertelement <16 x float> poison, float %880, i64 0
  %splat.splat.6.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %881 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.24.i.i.i, <16 x float> %861, <16 x float> %855)
  %882 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.24.i.i.i, <16 x float> %863, <16 x float> %856)
  %arrayidx61.7.24.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1543
  %883 = load float, ptr %arrayidx61.7.24.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.24.i.i.i = insertelement <16 x float> poison, float %883, i64 0
  %splat.splat.7.24.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.24.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %884 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.24.i.i.i, <16 x float> %861, <16 x float> %858)
  %885 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.24.i.i.i, <16 x float> %863, <16 x float> %859)
  %arrayidx61.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1600
  %886 = load float, ptr %arrayidx61.25.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.25.i.i.i = insertelement <16 x float> poison, float %886, i64 0
  %splat.splat.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.25.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 100
  %887 = load <16 x float>, ptr %arrayidx66.25.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %888 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.25.i.i.i, <16 x float> %887, <16 x float> %862)
  %arrayidx66.1.25.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 102
  %889 = load <16 x float>, ptr %arrayidx66.1.25.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %890 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.25.i.i.i, <16 x float> %889, <16 x float> %864)
  %arrayidx61.1.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1601
  %891 = load float, ptr %arrayidx61.1.25.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.25.i.i.i = insertelement <16 x float> poison, float %891, i64 0
  %splat.splat.1129.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %892 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.25.i.i.i, <16 x float> %887, <16 x float> %866)
  %893 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.25.i.i.i, <16 x float> %889, <16 x float> %867)
  %arrayidx61.2.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1602
  %894 = load float, ptr %arrayidx61.2.25.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.25.i.i.i = insertelement <16 x float> poison, float %894, i64 0
  %splat.splat.2.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %895 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.25.i.i.i, <16 x float> %887, <16 x float> %869)
  %896 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.25.i.i.i, <16 x float> %889, <16 x float> %870)
  %arrayidx61.3.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1603
  %897 = load float, ptr %arrayidx61.3.25.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.25.i.i.i = insertelement <16 x float> poison, float %897, i64 0
  %splat.splat.3.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %898 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.25.i.i.i, <16 x float> %887, <16 x float> %872)
  %899 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.25.i.i.i, <16 x float> %889, <16 x float> %873)
  %arrayidx61.4.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1604
  %900 = load float, ptr %arrayidx61.4.25.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.25.i.i.i = insertelement <16 x float> poison, float %900, i64 0
  %splat.splat.4.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %901 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.25.i.i.i, <16 x float> %887, <16 x float> %875)
  %902 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.25.i.i.i, <16 x float> %889, <16 x float> %876)
  %arrayidx61.5.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1605
  %903 = load float, ptr %arrayidx61.5.25.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.25.i.i.i = insertelement <16 x float> poison, float %903, i64 0
  %splat.splat.5.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %904 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.25.i.i.i, <16 x float> %887, <16 x float> %878)
  %905 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.25.i.i.i, <16 x float> %889, <16 x float> %879)
  %arrayidx61.6.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1606
  %906 = load float, ptr %arrayidx61.6.25.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.25.i.i.i = insertelement <16 x float> poison, float %906, i64 0
  %splat.splat.6.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %907 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.25.i.i.i, <16 x float> %887, <16 x float> %881)
  %908 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.25.i.i.i, <16 x float> %889, <16 x float> %882)
  %arrayidx61.7.25.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1607
  %909 = load float, ptr %arrayidx61.7.25.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.25.i.i.i = insertelement <16 x float> poison, float %909, i64 0
  %splat.splat.7.25.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.25.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %910 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.25.i.i.i, <16 x float> %887, <16 x float> %884)
  %911 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.25.i.i.i, <16 x float> %889, <16 x float> %885)
  %arrayidx61.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1664
  %912 = load float, ptr %arrayidx61.26.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.26.i.i.i = insertelement <16 x float> poison, float %912, i64 0
  %splat.splat.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.26.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 104
  %913 = load <16 x float>, ptr %arrayidx66.26.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %914 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.26.i.i.i, <16 x float> %913, <16 x float> %888)
  %arrayidx66.1.26.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 106
  %915 = load <16 x float>, ptr %arrayidx66.1.26.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %916 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.26.i.i.i, <16 x float> %915, <16 x float> %890)
  %arrayidx61.1.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1665
  %917 = load float, ptr %arrayidx61.1.26.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.26.i.i.i = insertelement <16 x float> poison, float %917, i64 0
  %splat.splat.1129.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %918 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.26.i.i.i, <16 x float> %913, <16 x float> %892)
  %919 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.26.i.i.i, <16 x float> %915, <16 x float> %893)
  %arrayidx61.2.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1666
  %920 = load float, ptr %arrayidx61.2.26.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.26.i.i.i = insertelement <16 x float> poison, float %920, i64 0
  %splat.splat.2.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %921 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.26.i.i.i, <16 x float> %913, <16 x float> %895)
  %922 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.26.i.i.i, <16 x float> %915, <16 x float> %896)
  %arrayidx61.3.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1667
  %923 = load float, ptr %arrayidx61.3.26.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.26.i.i.i = insertelement <16 x float> poison, float %923, i64 0
  %splat.splat.3.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %924 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.26.i.i.i, <16 x float> %913, <16 x float> %898)
  %925 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.26.i.i.i, <16 x float> %915, <16 x float> %899)
  %arrayidx61.4.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1668
  %926 = load float, ptr %arrayidx61.4.26.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.26.i.i.i = insertelement <16 x float> poison, float %926, i64 0
  %splat.splat.4.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %927 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.26.i.i.i, <16 x float> %913, <16 x float> %901)
  %928 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.26.i.i.i, <16 x float> %915, <16 x float> %902)
  %arrayidx61.5.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1669
  %929 = load float, ptr %arrayidx61.5.26.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.26.i.i.i = insertelement <16 x float> poison, float %929, i64 0
  %splat.splat.5.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %930 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.26.i.i.i, <16 x float> %913, <16 x float> %904)
  %931 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.26.i.i.i, <16 x float> %915, <16 x float> %905)
  %arrayidx61.6.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1670
  %932 = load float, ptr %arrayidx61.6.26.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.26.i.i.i = insertelement <16 x float> poison, float %932, i64 0
  %splat.splat.6.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %933 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.26.i.i.i, <16 x float> %913, <16 x float> %907)
  %934 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.26.i.i.i, <16 x float> %915, <16 x float> %908)
  %arrayidx61.7.26.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1671
  %935 = load float, ptr %arrayidx61.7.26.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.26.i.i.i = insertelement <16 x float> poison, float %935, i64 0
  %splat.splat.7.26.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.26.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %936 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.26.i.i.i, <16 x float> %913, <16 x float> %910)
  %937 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.26.i.i.i, <16 x float> %915, <16 x float> %911)
  %arrayidx61.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1728
  %938 = load float, ptr %arrayidx61.27.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.27.i.i.i = insertelement <16 x float> poison, float %938, i64 0
  %splat.splat.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.27.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 108
  %939 = load <16 x float>, ptr %arrayidx66.27.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %940 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.27.i.i.i, <16 x float> %939, <16 x float> %914)
  %arrayidx66.1.27.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 110
  %941 = load <16 x float>, ptr %arrayidx66.1.27.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %942 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.27.i.i.i, <16 x float> %941, <16 x float> %916)
  %arrayidx61.1.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1729
  %943 = load float, ptr %arrayidx61.1.27.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.27.i.i.i = insertelement <16 x float> poison, float %943, i64 0
  %splat.splat.1129.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %944 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.27.i.i.i, <16 x float> %939, <16 x float> %918)
  %945 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.27.i.i.i, <16 x float> %941, <16 x float> %919)
  %arrayidx61.2.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1730
  %946 = load float, ptr %arrayidx61.2.27.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.27.i.i.i = insertelement <16 x float> poison, float %946, i64 0
  %splat.splat.2.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %947 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.27.i.i.i, <16 x float> %939, <16 x float> %921)
  %948 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.27.i.i.i, <16 x float> %941, <16 x float> %922)
  %arrayidx61.3.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1731
  %949 = load float, ptr %arrayidx61.3.27.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.27.i.i.i = insertelement <16 x float> poison, float %949, i64 0
  %splat.splat.3.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %950 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.27.i.i.i, <16 x float> %939, <16 x float> %924)
  %951 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.27.i.i.i, <16 x float> %941, <16 x float> %925)
  %arrayidx61.4.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1732
  %952 = load float, ptr %arrayidx61.4.27.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.27.i.i.i = insertelement <16 x float> poison, float %952, i64 0
  %splat.splat.4.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %953 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.27.i.i.i, <16 x float> %939, <16 x float> %927)
  %954 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.27.i.i.i, <16 x float> %941, <16 x float> %928)
  %arrayidx61.5.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1733
  %955 = load float, ptr %arrayidx61.5.27.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.27.i.i.i = insertelement <16 x float> poison, float %955, i64 0
  %splat.splat.5.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %956 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.27.i.i.i, <16 x float> %939, <16 x float> %930)
  %957 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.27.i.i.i, <16 x float> %941, <16 x float> %931)
  %arrayidx61.6.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1734
  %958 = load float, ptr %arrayidx61.6.27.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.27.i.i.i = insertelement <16 x float> poison, float %958, i64 0
  %splat.splat.6.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %959 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.27.i.i.i, <16 x float> %939, <16 x float> %933)
  %960 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.27.i.i.i, <16 x float> %941, <16 x float> %934)
  %arrayidx61.7.27.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1735
  %961 = load float, ptr %arrayidx61.7.27.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.27.i.i.i = insertelement <16 x float> poison, float %961, i64 0
  %splat.splat.7.27.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.27.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %962 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.27.i.i.i, <16 x float> %939, <16 x float> %936)
  %963 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.27.i.i.i, <16 x float> %941, <16 x float> %937)
  %arrayidx61.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1792
  %964 = load float, ptr %arrayidx61.28.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.28.i.i.i = insertelement <16 x float> poison, float %964, i64 0
  %splat.splat.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.28.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 112
  %965 = load <16 x float>, ptr %arrayidx66.28.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %966 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.28.i.i.i, <16 x float> %965, <16 x float> %940)
  %arrayidx66.1.28.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 114
  %967 = load <16 x float>, ptr %arrayidx66.1.28.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %968 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.28.i.i.i, <16 x float> %967, <16 x float> %942)
  %arrayidx61.1.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1793
  %969 = load float, ptr %arrayidx61.1.28.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.28.i.i.i = insertelement <16 x float> poison, float %969, i64 0
  %splat.splat.1129.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %970 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.28.i.i.i, <16 x float> %965, <16 x float> %944)
  %971 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.28.i.i.i, <16 x float> %967, <16 x float> %945)
  %arrayidx61.2.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1794
  %972 = load float, ptr %arrayidx61.2.28.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.28.i.i.i = insertelement <16 x float> poison, float %972, i64 0
  %splat.splat.2.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %973 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.28.i.i.i, <16 x float> %965, <16 x float> %947)
  %974 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.28.i.i.i, <16 x float> %967, <16 x float> %948)
  %arrayidx61.3.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1795
  %975 = load float, ptr %arrayidx61.3.28.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.28.i.i.i = insertelement <16 x float> poison, float %975, i64 0
  %splat.splat.3.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %976 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.28.i.i.i, <16 x float> %965, <16 x float> %950)
  %977 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.28.i.i.i, <16 x float> %967, <16 x float> %951)
  %arrayidx61.4.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1796
  %978 = load float, ptr %arrayidx61.4.28.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.28.i.i.i = insertelement <16 x float> poison, float %978, i64 0
  %splat.splat.4.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %979 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.28.i.i.i, <16 x float> %965, <16 x float> %953)
  %980 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.28.i.i.i, <16 x float> %967, <16 x float> %954)
  %arrayidx61.5.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1797
  %981 = load float, ptr %arrayidx61.5.28.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.28.i.i.i = insertelement <16 x float> poison, float %981, i64 0
  %splat.splat.5.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %982 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.28.i.i.i, <16 x float> %965, <16 x float> %956)
  %983 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.28.i.i.i, <16 x float> %967, <16 x float> %957)
  %arrayidx61.6.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1798
  %984 = load float, ptr %arrayidx61.6.28.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.28.i.i.i = insertelement <16 x float> poison, float %984, i64 0
  %splat.splat.6.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %985 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.28.i.i.i, <16 x float> %965, <16 x float> %959)
  %986 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.28.i.i.i, <16 x float> %967, <16 x float> %960)
  %arrayidx61.7.28.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1799
  %987 = load float, ptr %arrayidx61.7.28.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.28.i.i.i = insertelement <16 x float> poison, float %987, i64 0
  %splat.splat.7.28.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.28.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %988 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.28.i.i.i, <16 x float> %965, <16 x float> %962)
  %989 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.28.i.i.i, <16 x float> %967, <16 x float> %963)
  %arrayidx61.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1856
  %990 = load float, ptr %arrayidx61.29.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.29.i.i.i = insertelement <16 x float> poison, float %990, i64 0
  %splat.splat.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.29.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 116
  %991 = load <16 x float>, ptr %arrayidx66.29.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %992 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.29.i.i.i, <16 x float> %991, <16 x float> %966)
  %arrayidx66.1.29.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 118
  %993 = load <16 x float>, ptr %arrayidx66.1.29.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %994 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.29.i.i.i, <16 x float> %993, <16 x float> %968)
  %arrayidx61.1.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1857
  %995 = load float, ptr %arrayidx61.1.29.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.29.i.i.i = insertelement <16 x float> poison, float %995, i64 0
  %splat.splat.1129.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %996 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.29.i.i.i, <16 x float> %991, <16 x float> %970)
  %997 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.29.i.i.i, <16 x float> %993, <16 x float> %971)
  %arrayidx61.2.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1858
  %998 = load float, ptr %arrayidx61.2.29.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.29.i.i.i = insertelement <16 x float> poison, float %998, i64 0
  %splat.splat.2.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %999 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.29.i.i.i, <16 x float> %991, <16 x float> %973)
  %1000 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.29.i.i.i, <16 x float> %993, <16 x float> %974)
  %arrayidx61.3.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1859
  %1001 = load float, ptr %arrayidx61.3.29.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.29.i.i.i = insertelement <16 x float> poison, float %1001, i64 0
  %splat.splat.3.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1002 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.29.i.i.i, <16 x float> %991, <16 x float> %976)
  %1003 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.29.i.i.i, <16 x float> %993, <16 x float> %977)
  %arrayidx61.4.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1860
  %1004 = load float, ptr %arrayidx61.4.29.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.29.i.i.i = insertelement <16 x float> poison, float %1004, i64 0
  %splat.splat.4.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1005 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.29.i.i.i, <16 x float> %991, <16 x float> %979)
  %1006 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.29.i.i.i, <16 x float> %993, <16 x float> %980)
  %arrayidx61.5.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1861
  %1007 = load float, ptr %arrayidx61.5.29.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.29.i.i.i = insertelement <16 x float> poison, float %1007, i64 0
  %splat.splat.5.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1008 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.29.i.i.i, <16 x float> %991, <16 x float> %982)
  %1009 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.29.i.i.i, <16 x float> %993, <16 x float> %983)
  %arrayidx61.6.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1862
  %1010 = load float, ptr %arrayidx61.6.29.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.29.i.i.i = insertelement <16 x float> poison, float %1010, i64 0
  %splat.splat.6.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1011 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.29.i.i.i, <16 x float> %991, <16 x float> %985)
  %1012 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.29.i.i.i, <16 x float> %993, <16 x float> %986)
  %arrayidx61.7.29.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1863
  %1013 = load float, ptr %arrayidx61.7.29.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.29.i.i.i = insertelement <16 x float> poison, float %1013, i64 0
  %splat.splat.7.29.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.29.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1014 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.29.i.i.i, <16 x float> %991, <16 x float> %988)
  %1015 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.29.i.i.i, <16 x float> %993, <16 x float> %989)
  %arrayidx61.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1920
  %1016 = load float, ptr %arrayidx61.30.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.30.i.i.i = insertelement <16 x float> poison, float %1016, i64 0
  %splat.splat.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.30.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 120
  %1017 = load <16 x float>, ptr %arrayidx66.30.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %1018 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.30.i.i.i, <16 x float> %1017, <16 x float> %992)
  %arrayidx66.1.30.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 122
  %1019 = load <16 x float>, ptr %arrayidx66.1.30.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %1020 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.30.i.i.i, <16 x float> %1019, <16 x float> %994)
  %arrayidx61.1.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1921
  %1021 = load float, ptr %arrayidx61.1.30.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.30.i.i.i = insertelement <16 x float> poison, float %1021, i64 0
  %splat.splat.1129.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1022 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.30.i.i.i, <16 x float> %1017, <16 x float> %996)
  %1023 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.30.i.i.i, <16 x float> %1019, <16 x float> %997)
  %arrayidx61.2.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1922
  %1024 = load float, ptr %arrayidx61.2.30.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.30.i.i.i = insertelement <16 x float> poison, float %1024, i64 0
  %splat.splat.2.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1025 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.30.i.i.i, <16 x float> %1017, <16 x float> %999)
  %1026 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.30.i.i.i, <16 x float> %1019, <16 x float> %1000)
  %arrayidx61.3.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1923
  %1027 = load float, ptr %arrayidx61.3.30.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.30.i.i.i = insertelement <16 x float> poison, float %1027, i64 0
  %splat.splat.3.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1028 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.30.i.i.i, <16 x float> %1017, <16 x float> %1002)
  %1029 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.30.i.i.i, <16 x float> %1019, <16 x float> %1003)
  %arrayidx61.4.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1924
  %1030 = load float, ptr %arrayidx61.4.30.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.30.i.i.i = insertelement <16 x float> poison, float %1030, i64 0
  %splat.splat.4.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1031 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.30.i.i.i, <16 x float> %1017, <16 x float> %1005)
  %1032 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.30.i.i.i, <16 x float> %1019, <16 x float> %1006)
  %arrayidx61.5.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1925
  %1033 = load float, ptr %arrayidx61.5.30.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.30.i.i.i = insertelement <16 x float> poison, float %1033, i64 0
  %splat.splat.5.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1034 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.30.i.i.i, <16 x float> %1017, <16 x float> %1008)
  %1035 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.30.i.i.i, <16 x float> %1019, <16 x float> %1009)
  %arrayidx61.6.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1926
  %1036 = load float, ptr %arrayidx61.6.30.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.30.i.i.i = insertelement <16 x float> poison, float %1036, i64 0
  %splat.splat.6.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1037 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.30.i.i.i, <16 x float> %1017, <16 x float> %1011)
  %1038 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.30.i.i.i, <16 x float> %1019, <16 x float> %1012)
  %arrayidx61.7.30.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1927
  %1039 = load float, ptr %arrayidx61.7.30.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.30.i.i.i = insertelement <16 x float> poison, float %1039, i64 0
  %splat.splat.7.30.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.30.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1040 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.30.i.i.i, <16 x float> %1017, <16 x float> %1014)
  %1041 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.30.i.i.i, <16 x float> %1019, <16 x float> %1015)
  %arrayidx61.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1984
  %1042 = load float, ptr %arrayidx61.31.i.i.i, align 32, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.31.i.i.i = insertelement <16 x float> poison, float %1042, i64 0
  %splat.splat.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %arrayidx66.31.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 124
  %1043 = load <16 x float>, ptr %arrayidx66.31.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %1044 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.31.i.i.i, <16 x float> %1043, <16 x float> %1018)
  %1045 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1044, ptr %1045, align 64, !llvm.access.group !46
  %arrayidx66.1.31.i.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr40.i.i.i, i64 126
  %1046 = load <16 x float>, ptr %arrayidx66.1.31.i.i.i, align 64, !tbaa !41, !llvm.access.group !46
  %1047 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.31.i.i.i, <16 x float> %1046, <16 x float> %1020)
  %1048 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1047, ptr %1048, align 64, !llvm.access.group !46
  %arrayidx61.1.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1985
  %1049 = load float, ptr %arrayidx61.1.31.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.1128.31.i.i.i = insertelement <16 x float> poison, float %1049, i64 0
  %splat.splat.1129.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.1128.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1050 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.31.i.i.i, <16 x float> %1043, <16 x float> %1022)
  %1051 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1050, ptr %1051, align 64, !llvm.access.group !46
  %1052 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.1129.31.i.i.i, <16 x float> %1046, <16 x float> %1023)
  %1053 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1052, ptr %1053, align 64, !llvm.access.group !46
  %arrayidx61.2.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1986
  %1054 = load float, ptr %arrayidx61.2.31.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.2.31.i.i.i = insertelement <16 x float> poison, float %1054, i64 0
  %splat.splat.2.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.2.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1055 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.31.i.i.i, <16 x float> %1043, <16 x float> %1025)
  %1056 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1055, ptr %1056, align 64, !llvm.access.group !46
  %1057 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.2.31.i.i.i, <16 x float> %1046, <16 x float> %1026)
  %1058 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1057, ptr %1058, align 64, !llvm.access.group !46
  %arrayidx61.3.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1987
  %1059 = load float, ptr %arrayidx61.3.31.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.3.31.i.i.i = insertelement <16 x float> poison, float %1059, i64 0
  %splat.splat.3.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.3.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1060 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.31.i.i.i, <16 x float> %1043, <16 x float> %1028)
  %1061 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1060, ptr %1061, align 64, !llvm.access.group !46
  %1062 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.3.31.i.i.i, <16 x float> %1046, <16 x float> %1029)
  %1063 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1062, ptr %1063, align 64, !llvm.access.group !46
  %arrayidx61.4.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1988
  %1064 = load float, ptr %arrayidx61.4.31.i.i.i, align 16, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.4.31.i.i.i = insertelement <16 x float> poison, float %1064, i64 0
  %splat.splat.4.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.4.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1065 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.31.i.i.i, <16 x float> %1043, <16 x float> %1031)
  %1066 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1065, ptr %1066, align 64, !llvm.access.group !46
  %1067 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.4.31.i.i.i, <16 x float> %1046, <16 x float> %1032)
  %1068 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.9.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1067, ptr %1068, align 64, !llvm.access.group !46
  %arrayidx61.5.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1989
  %1069 = load float, ptr %arrayidx61.5.31.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.5.31.i.i.i = insertelement <16 x float> poison, float %1069, i64 0
  %splat.splat.5.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.5.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1070 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.31.i.i.i, <16 x float> %1043, <16 x float> %1034)
  %1071 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.10.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1070, ptr %1071, align 64, !llvm.access.group !46
  %1072 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.5.31.i.i.i, <16 x float> %1046, <16 x float> %1035)
  %1073 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.11.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1072, ptr %1073, align 64, !llvm.access.group !46
  %arrayidx61.6.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1990
  %1074 = load float, ptr %arrayidx61.6.31.i.i.i, align 8, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.6.31.i.i.i = insertelement <16 x float> poison, float %1074, i64 0
  %splat.splat.6.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.6.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1075 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.31.i.i.i, <16 x float> %1043, <16 x float> %1037)
  %1076 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.12.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1075, ptr %1076, align 64, !llvm.access.group !46
  %1077 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.6.31.i.i.i, <16 x float> %1046, <16 x float> %1038)
  %1078 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.13.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1077, ptr %1078, align 64, !llvm.access.group !46
  %arrayidx61.7.31.i.i.i = getelementptr inbounds float, ptr %add.ptr36.i.i.i, i64 1991
  %1079 = load float, ptr %arrayidx61.7.31.i.i.i, align 4, !tbaa !48, !llvm.access.group !46
  %splat.splatinsert.7.31.i.i.i = insertelement <16 x float> poison, float %1079, i64 0
  %splat.splat.7.31.i.i.i = shufflevector <16 x float> %splat.splatinsert.7.31.i.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %1080 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.31.i.i.i, <16 x float> %1043, <16 x float> %1040)
  %1081 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.14.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1080, ptr %1081, align 64, !llvm.access.group !46
  %1082 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.7.31.i.i.i, <16 x float> %1046, <16 x float> %1041)
  %1083 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.15.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1082, ptr %1083, align 64, !llvm.access.group !46
  %1084 = getelementptr [1 x [1 x [16 x i32]]], ptr %.32.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  %1085 = load i32, ptr %1084, align 4, !llvm.access.group !46
  %1086 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.809.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1082, ptr %1086, align 64, !llvm.access.group !46
  %1087 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.755.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1080, ptr %1087, align 64, !llvm.access.group !46
  %1088 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.701.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1077, ptr %1088, align 64, !llvm.access.group !46
  %1089 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.647.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1075, ptr %1089, align 64, !llvm.access.group !46
  %1090 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.593.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1072, ptr %1090, align 64, !llvm.access.group !46
  %1091 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.539.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1070, ptr %1091, align 64, !llvm.access.group !46
  %1092 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.485.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1067, ptr %1092, align 64, !llvm.access.group !46
  %1093 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.431.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1065, ptr %1093, align 64, !llvm.access.group !46
  %1094 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.377.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1062, ptr %1094, align 64, !llvm.access.group !46
  %1095 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.323.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1060, ptr %1095, align 64, !llvm.access.group !46
  %1096 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.269.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1057, ptr %1096, align 64, !llvm.access.group !46
  %1097 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.215.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1055, ptr %1097, align 64, !llvm.access.group !46
  %1098 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.161.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1052, ptr %1098, align 64, !llvm.access.group !46
  %1099 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.108.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1050, ptr %1099, align 64, !llvm.access.group !46
  %1100 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.55.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1047, ptr %1100, align 64, !llvm.access.group !46
  %1101 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.sums.sroa.0.0.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store <16 x float> %1044, ptr %1101, align 64, !llvm.access.group !46
  %1102 = getelementptr [1 x [1 x [16 x i32]]], ptr %.top.0.i.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.2
  store i32 %add81.i.i.i, ptr %1102, align 4, !llvm.access.group !46
  %1103 = add nuw nsw i64 %_local_id_x.i.2, 1
  %exitcond5.not = icmp eq i64 %1103, 16
  br i1 %exitcond5.not, label %pregion_for_end101.i.i, label %pregion_for_entry.do.body.i.postbarrier.i.i, !llvm.loop !50

pregion_for_entry.multiply_tile.exit.r_exit.i.i:  ; preds = %pregion_for_entry.multiply_tile.exit.r_exit.i.i, %pregion_for_entry.multiply_tile.exit.r_exit.i.i.preheader
  %_local_id_x.i.3 = phi i64 [ %1156, %pregion_for_entry.multiply_tile.exit.r_exit.i.i ], [ 0, %pregion_for_entry.multiply_tile.exit.r_exit.i.i.preheader ]
  %1104 = getelementptr [1 x [1 x [16 x i32]]], ptr %.conv5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1105 = load i32, ptr %1104, align 4, !llvm.access.group !52
  %mul22.i.i = mul i32 %1105, %19
  %1106 = getelementptr [1 x [1 x [16 x i32]]], ptr %.sub8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1107 = load i32, ptr %1106, align 4, !llvm.access.group !52
  %add23.i.i = add i32 %1107, %mul22.i.i
  %mul24.i.i = shl i32 %add23.i.i, 6
  %idx.ext25.i.i = zext i32 %mul24.i.i to i64
  %add.ptr26.i.i = getelementptr inbounds float, ptr %add.ptr21.i.i, i64 %idx.ext25.i.i
  %1108 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr26.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  store ptr %add.ptr26.i.i, ptr %1108, align 8, !llvm.access.group !52
  %mul27.i.i = mul i32 %1107, %19
  %add28.i.i = add i32 %mul27.i.i, %1105
  %mul29.i.i = shl i32 %add28.i.i, 6
  %idx.ext30.i.i = zext i32 %mul29.i.i to i64
  %1109 = getelementptr [1 x [1 x [16 x i32]]], ptr %.33.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1110 = load i32, ptr %1109, align 4, !llvm.access.group !52
  %1111 = shl i32 %1110, 2
  %1112 = and i32 %1111, -8
  %1113 = getelementptr [1 x [1 x [16 x <4 x i32>]]], ptr %.35.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1114 = load i32, ptr %1113, align 16
  %1115 = and i32 %1114, 16
  %mul41.i.i = mul i32 %1112, %19
  %idx.ext42.i.i = zext i32 %mul41.i.i to i64
  %add.ptr43.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.i.i
  %idx.ext45.i.i = zext i32 %1115 to i64
  %add.ptr46.i.i = getelementptr inbounds float, ptr %add.ptr43.i.i, i64 %idx.ext45.i.i
  %1116 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1117 = load <16 x float>, ptr %1116, align 64, !llvm.access.group !52
  store <16 x float> %1117, ptr %add.ptr46.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %conv2.i.1.i.i = or i32 %1115, 32
  %idx.ext45.1.i.i = zext i32 %conv2.i.1.i.i to i64
  %add.ptr46.1.i.i = getelementptr inbounds float, ptr %add.ptr43.i.i, i64 %idx.ext45.1.i.i
  %1118 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1119 = load <16 x float>, ptr %1118, align 64, !llvm.access.group !52
  store <16 x float> %1119, ptr %add.ptr46.1.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1120 = or i32 %1112, 1
  %mul41.1.i.i = mul i32 %1120, %19
  %idx.ext42.1.i.i = zext i32 %mul41.1.i.i to i64
  %add.ptr43.1.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.1.i.i
  %add.ptr46.1123.i.i = getelementptr inbounds float, ptr %add.ptr43.1.i.i, i64 %idx.ext45.i.i
  %1121 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1122 = load <16 x float>, ptr %1121, align 64, !llvm.access.group !52
  store <16 x float> %1122, ptr %add.ptr46.1123.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.1.i.i = getelementptr inbounds float, ptr %add.ptr43.1.i.i, i64 %idx.ext45.1.i.i
  %1123 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1124 = load <16 x float>, ptr %1123, align 64, !llvm.access.group !52
  store <16 x float> %1124, ptr %add.ptr46.1.1.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1125 = or i32 %1112, 2
  %mul41.2.i.i = mul i32 %1125, %19
  %idx.ext42.2.i.i = zext i32 %mul41.2.i.i to i64
  %add.ptr43.2.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.2.i.i
  %add.ptr46.2.i.i = getelementptr inbounds float, ptr %add.ptr43.2.i.i, i64 %idx.ext45.i.i
  %1126 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1127 = load <16 x float>, ptr %1126, align 64, !llvm.access.group !52
  store <16 x float> %1127, ptr %add.ptr46.2.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.2.i.i = getelementptr inbounds float, ptr %add.ptr43.2.i.i, i64 %idx.ext45.1.i.i
  %1128 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1129 = load <16 x float>, ptr %1128, align 64, !llvm.access.group !52
  store <16 x float> %1129, ptr %add.ptr46.1.2.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1130 = or i32 %1112, 3
  %mul41.3.i.i = mul i32 %1130, %19
  %idx.ext42.3.i.i = zext i32 %mul41.3.i.i to i64
  %add.ptr43.3.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.3.i.i
  %add.ptr46.3.i.i = getelementptr inbounds float, ptr %add.ptr43.3.i.i, i64 %idx.ext45.i.i
  %1131 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1132 = load <16 x float>, ptr %1131, align 64, !llvm.access.group !52
  store <16 x float> %1132, ptr %add.ptr46.3.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.3.i.i = getelementptr inbounds float, ptr %add.ptr43.3.i.i, i64 %idx.ext45.1.i.i
  %1133 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1134 = load <16 x float>, ptr %1133, align 64, !llvm.access.group !52
  store <16 x float> %1134, ptr %add.ptr46.1.3.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1135 = or i32 %1111, 4
  %mul41.4.i.i = mul i32 %1135, %19
  %idx.ext42.4.i.i = zext i32 %mul41.4.i.i to i64
  %add.ptr43.4.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.4.i.i
  %add.ptr46.4.i.i = getelementptr inbounds float, ptr %add.ptr43.4.i.i, i64 %idx.ext45.i.i
  %1136 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1137 = load <16 x float>, ptr %1136, align 64, !llvm.access.group !52
  store <16 x float> %1137, ptr %add.ptr46.4.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.4.i.i = getelementptr inbounds float, ptr %add.ptr43.4.i.i, i64 %idx.ext45.1.i.i
  %1138 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.9.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1139 = load <16 x float>, ptr %1138, align 64, !llvm.access.group !52
  store <16 x float> %1139, ptr %add.ptr46.1.4.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1140 = or i32 %1111, 5
  %mul41.5.i.i = mul i32 %1140, %19
  %idx.ext42.5.i.i = zext i32 %mul41.5.i.i to i64
  %add.ptr43.5.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.5.i.i
  %add.ptr46.5.i.i = getelementptr inbounds float, ptr %add.ptr43.5.i.i, i64 %idx.ext45.i.i
  %1141 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.10.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1142 = load <16 x float>, ptr %1141, align 64, !llvm.access.group !52
  store <16 x float> %1142, ptr %add.ptr46.5.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.5.i.i = getelementptr inbounds float, ptr %add.ptr43.5.i.i, i64 %idx.ext45.1.i.i
  %1143 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.11.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1144 = load <16 x float>, ptr %1143, align 64, !llvm.access.group !52
  store <16 x float> %1144, ptr %add.ptr46.1.5.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1145 = or i32 %1111, 6
  %mul41.6.i.i = mul i32 %1145, %19
  %idx.ext42.6.i.i = zext i32 %mul41.6.i.i to i64
  %add.ptr43.6.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.6.i.i
  %add.ptr46.6.i.i = getelementptr inbounds float, ptr %add.ptr43.6.i.i, i64 %idx.ext45.i.i
  %1146 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.12.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1147 = load <16 x float>, ptr %1146, align 64, !llvm.access.group !52
  store <16 x float> %1147, ptr %add.ptr46.6.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.6.i.i = getelementptr inbounds float, ptr %add.ptr43.6.i.i, i64 %idx.ext45.1.i.i
  %1148 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.13.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1149 = load <16 x float>, ptr %1148, align 64, !llvm.access.group !52
  store <16 x float> %1149, ptr %add.ptr46.1.6.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %1150 = or i32 %1111, 7
  %mul41.7.i.i = mul i32 %1150, %19
  %idx.ext42.7.i.i = zext i32 %mul41.7.i.i to i64
  %add.ptr43.7.i.i = getelementptr inbounds float, ptr %add.ptr26.i.i, i64 %idx.ext42.7.i.i
  %add.ptr46.7.i.i = getelementptr inbounds float, ptr %add.ptr43.7.i.i, i64 %idx.ext45.i.i
  %1151 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.14.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1152 = load <16 x float>, ptr %1151, align 64, !llvm.access.group !52
  store <16 x float> %1152, ptr %add.ptr46.7.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr46.1.7.i.i = getelementptr inbounds float, ptr %add.ptr43.7.i.i, i64 %idx.ext45.1.i.i
  %1153 = getelementptr [1 x [1 x [16 x <16 x float>]]], ptr %.15.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  %1154 = load <16 x float>, ptr %1153, align 64, !llvm.access.group !52
  store <16 x float> %1154, ptr %add.ptr46.1.7.i.i, align 64, !tbaa !41, !llvm.access.group !52
  %add.ptr31.i.i = getelementptr inbounds float, ptr %add.ptr21.i.i, i64 %idx.ext30.i.i
  %1155 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr31.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.3
  store ptr %add.ptr31.i.i, ptr %1155, align 8, !llvm.access.group !52
  %1156 = add nuw nsw i64 %_local_id_x.i.3, 1
  %exitcond3.not = icmp eq i64 %1156, 16
  br i1 %exitcond3.not, label %pregion_for_entry.multiply_tile.exit.postbarrier.i.i.preheader, label %pregion_for_entry.multiply_tile.exit.r_exit.i.i, !llvm.loop !54

pregion_for_entry.multiply_tile.exit.postbarrier.i.i.preheader: ; preds = %pregion_for_entry.multiply_tile.exit.r_exit.i.i
  br label %pregion_for_entry.multiply_tile.exit.postbarrier.i.i

pregion_for_entry.multiply_tile.exit.postbarrier.i.i: ; preds = %if.end.r_exit.i.i.1, %pregion_for_entry.multiply_tile.exit.postbarrier.i.i.preheader
  %_local_id_x.i.4 = phi i64 [ %1182, %if.end.r_exit.i.i.1 ], [ 0, %pregion_for_entry.multiply_tile.exit.postbarrier.i.i.preheader ]
  %1157 = getelementptr [1 x [1 x [16 x i32]]], ptr %.conv5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.4
  %1158 = load i32, ptr %1157, align 8, !llvm.access.group !56
  %1159 = getelementptr [1 x [1 x [16 x i32]]], ptr %.sub8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.4
  %1160 = load i32, ptr %1159, align 8, !llvm.access.group !56
  %cmp50.not.i.i = icmp ne i32 %1160, %1158
  %1161 = getelementptr [1 x [1 x [16 x i32]]], ptr %.33.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.4
  %1162 = load i32, ptr %1161, align 8, !llvm.access.group !56
  %cmp55116.i.i = icmp ult i32 %1162, 4096
  %or.cond.i.i = select i1 %cmp50.not.i.i, i1 %cmp55116.i.i, i1 false
  br i1 %or.cond.i.i, label %for.body58.i.i.preheader, label %if.end.r_exit.i.i

for.body58.i.i.preheader:                         ; preds = %pregion_for_entry.multiply_tile.exit.postbarrier.i.i
  %1163 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr26.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.4
  %1164 = load ptr, ptr %1163, align 16, !llvm.access.group !56
  %1165 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr31.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %_local_id_x.i.4
  %1166 = load ptr, ptr %1165, align 16, !llvm.access.group !56
  br label %for.body58.i.i

for.body58.i.i:                                   ; preds = %for.body58.i.i, %for.body58.i.i.preheader
  %1167 = phi i32 [ %add71.i.i, %for.body58.i.i ], [ %1162, %for.body58.i.i.preheader ]
  %rem.i.i = and i32 %1167, 63
  %mul59.i.i = mul i32 %rem.i.i, %19
  %div60110.i.i = lshr i32 %1167, 6
  %add61.i.i = add i32 %mul59.i.i, %div60110.i.i
  %idxprom62.i.i = zext i32 %add61.i.i to i64
  %arrayidx63.i.i = getelementptr inbounds float, ptr %1164, i64 %idxprom62.i.i
  %1168 = load float, ptr %arrayidx63.i.i, align 4, !tbaa !48, !llvm.access.group !56
  %mul65.i.i = mul i32 %div60110.i.i, %19
  %add67.i.i = add i32 %mul65.i.i, %rem.i.i
  %idxprom68.i.i = zext i32 %add67.i.i to i64
  %arrayidx69.i.i = getelementptr inbounds float, ptr %1166, i64 %idxprom68.i.i
  store float %1168, ptr %arrayidx69.i.i, align 4, !tbaa !48, !llvm.access.group !56
  %add71.i.i = add nuw nsw i32 %1167, 16
  %cmp55.i.i = icmp ult i32 %1167, 4080
  br i1 %cmp55.i.i, label %for.body58.i.i, label %if.end.r_exit.i.i.loopexit, !llvm.loop !58

if.end.r_exit.i.i.loopexit:                       ; preds = %for.body58.i.i
  br label %if.end.r_exit.i.i

if.end.r_exit.i.i:                                ; preds = %if.end.r_exit.i.i.loopexit, %pregion_for_entry.multiply_tile.exit.postbarrier.i.i
  %1169 = or i64 %_local_id_x.i.4, 1
  %1170 = getelementptr [1 x [1 x [16 x i32]]], ptr %.conv5.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %1169
  %1171 = load i32, ptr %1170, align 4, !llvm.access.group !56
  %1172 = getelementptr [1 x [1 x [16 x i32]]], ptr %.sub8.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %1169
  %1173 = load i32, ptr %1172, align 4, !llvm.access.group !56
  %cmp50.not.i.i.1 = icmp ne i32 %1173, %1171
  %1174 = getelementptr [1 x [1 x [16 x i32]]], ptr %.33.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %1169
  %1175 = load i32, ptr %1174, align 4, !llvm.access.group !56
  %cmp55116.i.i.1 = icmp ult i32 %1175, 4096
  %or.cond.i.i.1 = select i1 %cmp50.not.i.i.1, i1 %cmp55116.i.i.1, i1 false
  br i1 %or.cond.i.i.1, label %for.body58.i.i.preheader.1, label %if.end.r_exit.i.i.1

for.body58.i.i.preheader.1:                       ; preds = %if.end.r_exit.i.i
  %1176 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr26.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %1169
  %1177 = load ptr, ptr %1176, align 8, !llvm.access.group !56
  %1178 = getelementptr [1 x [1 x [16 x ptr]]], ptr %.add.ptr31.pocl_context.i.i, i64 0, i64 0, i64 0, i64 %1169
  %1179 = load ptr, ptr %1178, align 8, !llvm.access.group !56
  br label %for.body58.i.i.1

for.body58.i.i.1:                                 ; preds = %for.body58.i.i.1, %for.body58.i.i.preheader.1
  %1180 = phi i32 [ %add71.i.i.1, %for.body58.i.i.1 ], [ %1175, %for.body58.i.i.preheader.1 ]
  %rem.i.i.1 = and i32 %1180, 63
  %mul59.i.i.1 = mul i32 %rem.i.i.1, %19
  %div60110.i.i.1 = lshr i32 %1180, 6
  %add61.i.i.1 = add i32 %mul59.i.i.1, %div60110.i.i.1
  %idxprom62.i.i.1 = zext i32 %add61.i.i.1 to i64
  %arrayidx63.i.i.1 = getelementptr inbounds float, ptr %1177, i64 %idxprom62.i.i.1
  %1181 = load float, ptr %arrayidx63.i.i.1, align 4, !tbaa !48, !llvm.access.group !56
  %mul65.i.i.1 = mul i32 %div60110.i.i.1, %19
  %add67.i.i.1 = add i32 %mul65.i.i.1, %rem.i.i.1
  %idxprom68.i.i.1 = zext i32 %add67.i.i.1 to i64
  %arrayidx69.i.i.1 = getelementptr inbounds float, ptr %1179, i64 %idxprom68.i.i.1
  store float %1181, ptr %arrayidx69.i.i.1, align 4, !tbaa !48, !llvm.access.group !56
  %add71.i.i.1 = add nuw nsw i32 %1180, 16
  %cmp55.i.i.1 = icmp ult i32 %1180, 4080
  br i1 %cmp55.i.i.1, label %for.body58.i.i.1, label %if.end.r_exit.i.i.1.loopexit, !llvm.loop !58

if.end.r_exit.i.i.1.loopexit:                     ; preds = %for.body58.i.i.1
  br label %if.end.r_exit.i.i.1

if.end.r_exit.i.i.1:                              ; preds = %if.end.r_exit.i.i.1.loopexit, %if.end.r_exit.i.i
  %1182 = add nuw nsw i64 %_local_id_x.i.4, 2
  %exitcond.not.1 = icmp eq i64 %1182, 16
  br i1 %exitcond.not.1, label %_pocl_kernel_gram.exit, label %pregion_for_entry.multiply_tile.exit.postbarrier.i.i, !llvm.loop !59

_pocl_kernel_gram.exit:                           ; preds = %if.end.r_exit.i.i.1
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.shuffle62.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.40.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.39.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.7.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.38.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.37.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.6.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.5.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.4.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.3.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.36.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.35.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.34.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.2.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.1.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.idxprom25.i.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.33.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.32.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.add.ptr16.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.add.ptr13.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.sub8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.conv5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.809.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.755.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.701.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.647.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.593.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.539.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.485.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.431.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.377.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.323.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.269.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.215.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.161.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.108.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.55.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.sums.sroa.0.0.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.top.0.i.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.31.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.30.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.29.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.28.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.27.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.26.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.25.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.24.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.23.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.22.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.21.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.20.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.19.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.18.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.17.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.16.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.15.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.14.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.13.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.12.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.11.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.10.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.9.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.add.ptr31.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %.add.ptr26.pocl_context.i.i)
  ret void
}
